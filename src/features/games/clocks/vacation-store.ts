import type { Sql } from '../../../infra/database/connect.js'
import { required } from '../../../rules/engine/state.js'
import { raiseVersions } from '../store/change.js'

export interface VacationRecord {
  readonly until: Date | null
  /** The calendar year that `daysUsed` counts. */
  readonly year: number
  readonly daysUsed: number
}

const COLUMNS = 'vacation_until AS until, vacation_year AS year, vacation_days AS "daysUsed"'

export async function readVacation(sql: Sql, userId: string): Promise<VacationRecord> {
  const [record] = await sql<VacationRecord[]>`SELECT ${sql.unsafe(COLUMNS)} FROM users WHERE id = ${userId}`
  return required(record, 'user')
}

/**
 * Changes a user's vacation. It is part of what each of their games reads, so those get a new version, and
 * the running ones fall due to have their clocks set.
 */
export function changeVacation(
  sql: Sql,
  userId: string,
  now: Date,
  decide: (record: VacationRecord) => VacationRecord,
): Promise<{ record: VacationRecord; running: string[] }> {
  return sql.begin(async (tx) => {
    const [earlier] = await tx<VacationRecord[]>`
      SELECT ${tx.unsafe(COLUMNS)} FROM users WHERE id = ${userId} FOR NO KEY UPDATE`
    const record = decide(required(earlier, 'user'))
    if (record === earlier) return { record, running: [] }

    await tx`
      UPDATE users SET vacation_until = ${record.until}, vacation_year = ${record.year}, vacation_days = ${record.daysUsed}
      WHERE id = ${userId}`
    const ownGames = tx`SELECT game_id FROM seats WHERE user_id = ${userId}`
    const games = await raiseVersions(tx, tx`status IN ('OPEN', 'ACTIVE') AND id IN (${ownGames})`)
    await tx`
      UPDATE decisions SET due_at = least(due_at, ${now})
      WHERE (game_id, seat) IN (SELECT game_id, index FROM seats WHERE user_id = ${userId})`
    return { record, running: games.filter(({ status }) => status === 'ACTIVE').map(({ id }) => id) }
  })
}
