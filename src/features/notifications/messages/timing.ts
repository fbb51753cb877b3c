import { DateTime } from 'luxon'
import { latest } from '../../../infra/clock.js'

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

/** A time that a clock change skips comes an hour later. */
function next(time: string, zone: string, from: Date): Date {
  const [hour, minute] = time.split(':').map(Number)
  const today = DateTime.fromJSDate(from, { zone })
  const on = (day: DateTime): Date => day.set({ hour, minute, second: 0, millisecond: 0 }).toJSDate()
  return on(today) >= from ? on(today) : on(today.plus({ days: 1 }))
}
