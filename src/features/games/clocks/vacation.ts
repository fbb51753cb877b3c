import { z } from 'zod'
import { WORK } from '../../../operations/budget.js'
import { type Caller, reader, signedIn } from '../../../operations/caller.js'
import { DAY, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { changeVacation, readVacation, type VacationRecord } from './vacation-store.js'
import type { Games } from '../games.js'

const DAYS_A_YEAR = 30
/** Other requests are served between such batches. */
const MAX_GAMES_AT_ONCE = 20
const MAX_GAMES_RETIMED = 100

export const startVacationInput = z.object({ days: z.int().min(1).max(DAYS_A_YEAR) })

export interface Vacation {
  /** Null unless the person is away now. */
  readonly until: Date | null
  /** Of this calendar year's allowance. */
  readonly daysLeft: number
}

function asOf(now: Date, { until, year, daysUsed }: VacationRecord): Vacation {
  return {
    until: until && until > now ? until : null,
    daysLeft: DAYS_A_YEAR - (year === now.getUTCFullYear() ? daysUsed : 0),
  }
}

export async function viewVacation({ db, clock }: Games, caller: Caller): Promise<Vacation> {
  return asOf(clock(), await readVacation(db.sql, reader(caller).id))
}

/** Stops the caller's clocks in all games that allow it. The days count against the year that they begin in. */
export function startVacation(games: Games, caller: Caller, input: unknown): Promise<Vacation> {
  const { days } = parseInput(startVacationInput, input)
  return change(games, caller, (now, record) => {
    const { until, daysLeft } = asOf(now, record)
    if (until) throw new Refusal('ILLEGAL_ACTION', 'You are on vacation already. End it first.')
    if (days > daysLeft)
      throw new Refusal('LIMIT_EXCEEDED', `You have ${daysLeft} days of vacation left this year.`)
    return {
      until: secondsAfter(now, days * DAY),
      year: now.getUTCFullYear(),
      daysUsed: DAYS_A_YEAR - daysLeft + days,
    }
  })
}

/** Comes back early. Days that have not begun are given back. */
export function endVacation(games: Games, caller: Caller): Promise<Vacation> {
  return change(games, caller, (now, record) => {
    const { until } = asOf(now, record)
    if (!until) return record
    return { ...record, until: now, daysUsed: record.daysUsed - Math.floor(secondsBetween(now, until) / DAY) }
  })
}

async function change(
  games: Games,
  caller: Caller,
  decide: (now: Date, record: VacationRecord) => VacationRecord,
): Promise<Vacation> {
  const now = games.clock()
  const { record, running } = await changeVacation(games.db.sql, signedIn(caller).id, now, (earlier) =>
    decide(now, earlier),
  )
  // Those games are now due for a worker, so one that is not written here is not left out.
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
