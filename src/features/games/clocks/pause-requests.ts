import type { Sql } from '../../../infra/database/connect.js'

/** Dates a request for a pause. A further vote leaves the date as it is. */
export async function datePauseRequest(
  sql: Sql,
  gameId: string,
  lapsesAt: Date,
  isNew: boolean,
): Promise<void> {
  await sql`
    UPDATE games SET pause_lapses_at = ${lapsesAt} WHERE id = ${gameId} AND (${isNew} OR pause_lapses_at IS NULL)`
}

/** Forgets the votes of a request whose time is up, and tells if there was one. */
export async function dropLapsedRequest(sql: Sql, gameId: string, now: Date): Promise<boolean> {
  const dropped = await sql`
    WITH head AS (
      UPDATE games SET pause_lapses_at = NULL, version = version + 1
      WHERE id = ${gameId} AND pause_lapses_at <= ${now} RETURNING id
    ), forgotten AS (
      UPDATE seats SET pause_days = NULL FROM head WHERE game_id = head.id
    )
    SELECT FROM head`
  return dropped.count > 0
}
