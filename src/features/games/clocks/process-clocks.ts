import { type Clock, secondsBetween } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'

/** Clocks this close count as the same. */
const MAX_DISAGREEMENT_SECONDS = 30
/** A process that has missed three heartbeats is ignored. */
const MAX_SILENCE_SECONDS = 35
/** A slower statement cannot compare clocks. */
const MAX_ROUND_TRIP_SECONDS = 5

/**
 * Reports a process's clock, and gives the seconds to add to it, or null if that is unknown just now. Among live
 * processes, the one whose clock is nearest to the database's sets the time. A lone process keeps its own clock, since
 * the database's may be the wrong one.
 */
export async function agreeOnTime(sql: Sql, processId: string, clock: Clock): Promise<number | null> {
  const now = clock()
  // The embedded database has one backend for all connections, and serves one process.
  const [better] = await sql<{ correction: number }[]>`
    WITH own AS (
      INSERT INTO process_clocks (id, seconds_ahead, backend, seen_at)
      VALUES (${processId}, extract(epoch FROM ${now}::timestamptz - now()), pg_backend_pid(), now())
      ON CONFLICT (id) DO UPDATE
      SET seconds_ahead = excluded.seconds_ahead, backend = excluded.backend, seen_at = excluded.seen_at
      RETURNING seconds_ahead
    )
    SELECT other.seconds_ahead - own.seconds_ahead AS correction FROM process_clocks AS other, own
    WHERE id <> ${processId} AND abs(other.seconds_ahead) < abs(own.seconds_ahead)
      AND abs(extract(epoch FROM now() - seen_at)) < ${MAX_SILENCE_SECONDS}::int
      AND backend <> pg_backend_pid() AND EXISTS (SELECT FROM pg_stat_activity WHERE pid = backend)
    ORDER BY abs(other.seconds_ahead) LIMIT 1`
  if (Math.abs(secondsBetween(now, clock())) > MAX_ROUND_TRIP_SECONDS) return null
  return better && Math.abs(better.correction) > MAX_DISAGREEMENT_SECONDS ? better.correction : 0
}

export async function forgetOldClocks(sql: Sql): Promise<void> {
  await sql`DELETE FROM process_clocks WHERE seen_at NOT BETWEEN now() - interval '1 hour' AND now() + interval '1 hour'`
}
