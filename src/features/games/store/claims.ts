import { secondsAfter } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../../infra/queue/claims.js'

/** Up to about an hour. */
const MAX_DOUBLINGS = 8

/** The games in which a deadline has passed, or which were marked for a worker to look at. */
export async function claimDueGames(sql: Sql, now: Date): Promise<string[]> {
  const rows = await sql<{ id: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT game_id, seat FROM decisions WHERE due_at <= ${now}
      ORDER BY due_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    )
    UPDATE decisions SET due_at = ${secondsAfter(now, CLAIM_SECONDS)}
    WHERE (game_id, seat) IN (SELECT * FROM due)
    RETURNING game_id AS id`
  return [...new Set(rows.map(({ id }) => id))]
}

/** Delays a game that a worker failed on, twice as long each time. Its next commit resets the count. */
export async function backOff(sql: Sql, gameId: string, now: Date): Promise<void> {
  await sql`
    UPDATE decisions SET failures = failures + 1,
      due_at = ${now}::timestamptz + make_interval(secs => ${CLAIM_SECONDS}::int * 2 ^ least(failures, ${MAX_DOUBLINGS}::int))
    WHERE game_id = ${gameId}`
}
