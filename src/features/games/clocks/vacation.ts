import { z } from 'zod'
import { DAY, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import { WORK } from '../../../operations/budget.js'
import type { User } from '../../../operations/caller.js'
import { dateTime, object, whole } from '../../../operations/fields.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { changeVacation, readVacation, type VacationRecord } from './vacation-store.js'

const DAYS_A_YEAR = 30
/** Other requests are served between such batches. */
const MAX_GAMES_AT_ONCE = 20
const MAX_GAMES_RETIMED = 100

const alreadyAway = defineRefusal('ILLEGAL_ACTION', 'ALREADY_ON_VACATION', {
  en: 'You are on vacation already. End it first.',
  ru: 'Вы уже в отпуске. Сначала завершите его.',
})

const tooFewDays = defineRefusal(
  'LIMIT_EXCEEDED',
  'VACATION_TOO_LONG',
  ({ daysLeft }: { daysLeft: number }) => ({
    en: `You have ${daysLeft} days of vacation left this year.`,
    ru: `Дней отпуска в этом году осталось: ${daysLeft}.`,
  }),
)

const vacation = object('Vacation', 'Time away, which stops your clocks in every game that allows it.', {
  until: dateTime('When it ends; null if you are not away.').nullable(),
  daysLeft: whole(`What is left of this calendar year's ${DAYS_A_YEAR} days.`),
})

type Vacation = z.output<typeof vacation>

function asOf(now: Date, { until, year, daysUsed }: VacationRecord): Vacation {
  return {
    until: until && until > now ? until : null,
    daysLeft: DAYS_A_YEAR - (year === now.getUTCFullYear() ? daysUsed : 0),
  }
}

export const myVacation = defineOperation({
  description: 'Reads your vacation and allowance.',
  scope: 'READ',
  route: 'GET /me/vacation',
  output: vacation,
  run: async ({ db, clock, user }) => asOf(clock(), await readVacation(db.sql, user.id)),
})

export const startVacation = defineOperation({
  description:
    'Goes on vacation now. Your standing orders go on. The days count against the year that they begin in.',
  scope: 'PLAY',
  route: 'POST /me/vacation',
  input: { days: z.int().min(1).max(DAYS_A_YEAR).describe('How long it lasts.') },
  output: vacation,
  run: (call, { days }) =>
    change(call, (now, record) => {
      const { until, daysLeft } = asOf(now, record)
      if (until) throw alreadyAway()
      if (days > daysLeft) throw tooFewDays({ daysLeft })
      return {
        until: secondsAfter(now, days * DAY),
        year: now.getUTCFullYear(),
        daysUsed: DAYS_A_YEAR - daysLeft + days,
      }
    }),
})

export const endVacation = defineOperation({
  description: 'Comes back early. Days that have not begun are given back.',
  scope: 'PLAY',
  route: 'DELETE /me/vacation',
  output: vacation,
  run: (call) =>
    change(call, (now, record) => {
      const { until } = asOf(now, record)
      if (!until) return record
      return {
        ...record,
        until: now,
        daysUsed: record.daysUsed - Math.floor(secondsBetween(now, until) / DAY),
      }
    }),
})

async function change(
  { games, caller, user }: Call<User>,
  decide: (now: Date, record: VacationRecord) => VacationRecord,
): Promise<Vacation> {
  const now = games.clock()
  const { record, running } = await changeVacation(games.db.sql, user.id, now, (earlier) =>
    decide(now, earlier),
  )
  // All these games are now due for a worker, which handles those that are not updated here.
  const retimed = running.slice(0, MAX_GAMES_RETIMED)
  caller.budget?.owe(retimed.length * WORK.changedGame)
  for (let first = 0; first < retimed.length; first += MAX_GAMES_AT_ONCE) {
    const some = retimed.slice(first, first + MAX_GAMES_AT_ONCE)
    await Promise.allSettled(
      some.map((id) => games.change(id, (draft) => draft.retime(), { maxAutomaticMoves: 0 })),
    )
  }
  return asOf(now, record)
}
