import { DateTime } from 'luxon'
import { HOUR, latest, secondsBetween } from '../../../infra/clock.js'

/** A message that is held must leave its reader this long to answer, or else half of the time that there was. */
const AMPLE_SECONDS = 12 * HOUR

/** Times are `HH:MM` on the wall clock of the zone. */
export interface DeliveryTimes {
  readonly timeZone: string
  readonly quietFrom?: string | null
  readonly quietUntil?: string | null
  readonly digestAt?: string | null
}

/** The first moment, from now on, at which a person wants a message that was ready at `since`. */
export function releaseAt(
  { timeZone, quietFrom, quietUntil, digestAt }: DeliveryTimes,
  since: Date,
  now: Date,
): Date {
  const wanted = latest(now, digestAt ? next(digestAt, timeZone, since) : since)
  if (!quietFrom || !quietUntil) return wanted
  const time = DateTime.fromJSDate(wanted, { zone: timeZone }).toFormat('HH:mm', { locale: 'en' })
  const [begun, ended] = [time >= quietFrom, time >= quietUntil]
  const isQuiet = quietFrom < quietUntil ? begun && !ended : begun || !ended
  return isQuiet ? next(quietUntil, timeZone, wanted) : wanted
}

/** Whether a message that was made at `createdAt` may be held until `sentAt`, given the deadline of its question. */
export function leavesTimeToAnswer(createdAt: Date, sentAt: Date, deadline?: Date): boolean {
  if (!deadline) return true
  return secondsBetween(sentAt, deadline) >= Math.min(AMPLE_SECONDS, secondsBetween(createdAt, deadline) / 2)
}

/** A time that a clock change skips comes an hour later. */
function next(time: string, zone: string, from: Date): Date {
  const [hour, minute] = time.split(':').map(Number)
  const today = DateTime.fromJSDate(from, { zone })
  const on = (day: DateTime): Date => day.set({ hour, minute, second: 0, millisecond: 0 }).toJSDate()
  return on(today) >= from ? on(today) : on(today.plus({ days: 1 }))
}
