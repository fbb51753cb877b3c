import type { Fragment } from 'postgres'
import { secondsAfter } from '../common/clock.js'
import type { Sql } from '../store/connect.js'

/*
 * The log is too long to count on demand, and a move must not pay for the dashboard. So a worker sums it up by
 * day, title and wait, and a query adds the last few minutes.
 */

/** A move is dated before it commits, so the newest are left until none can still be on its way. */
const SETTLING_SECONDS = 300
/** Waits are counted on a scale with this many steps to a doubling. */
const STEPS = 8
const BEGINNING = new Date(0)

/** The middle of a step of that scale, which is within 5% of any wait in it of ten seconds or more. */
export function secondsOfWait(wait: number): number {
  return wait === 0 ? 0 : Math.round(2 ** ((wait + 0.5) / STEPS) - 1)
}

/** Adds the moves that have settled since the last time. Processes take turns, so each is counted once. */
export async function countMoves(sql: Sql, now: Date): Promise<void> {
  const until = secondsAfter(now, -SETTLING_SECONDS)
  await sql.begin(async (tx) => {
    await tx`INSERT INTO moves_counted (until) VALUES (${BEGINNING}) ON CONFLICT DO NOTHING`
    const [last] = await tx<{ until: Date }[]>`SELECT until FROM moves_counted FOR UPDATE`
    if (!last || last.until >= until) return
    // The index passes over only those blocks that it has been told to summarise.
    await tx`SELECT brin_summarize_new_values('moves_at_idx')`
    await tx`
      INSERT INTO move_counts (day, title, wait, moves)
      ${counted(sql, sql`move.at >= ${last.until} AND move.at < ${until}`)}
      ON CONFLICT (day, title, wait) DO UPDATE SET moves = move_counts.moves + excluded.moves`
    await tx`UPDATE moves_counted SET until = ${until}`
  })
}

/** Rows of `day`, `title`, `wait` and `moves`, from a midnight in UTC up to this moment. */
export function moveCountsSince(sql: Sql, midnight: Date, now: Date): Fragment {
  // With both bounds the planner expects few rows, and takes the index.
  const uncounted = sql`move.at BETWEEN greatest(${midnight}, (SELECT until FROM moves_counted)) AND (SELECT ${now}::timestamptz)`
  return sql`
    SELECT day, title, wait, moves FROM move_counts WHERE day >= (${midnight}::timestamptz AT TIME ZONE 'UTC')::date
    UNION ALL ${counted(sql, uncounted)}`
}

function counted(sql: Sql, when: Fragment): Fragment {
  return sql`
    SELECT (move.at AT TIME ZONE 'UTC')::date AS day,
           (SELECT title FROM games WHERE id = move.game_id) AS title,
           CASE WHEN source = 'PLAYER' AND answers IS NOT NULL THEN (
             SELECT floor(${STEPS}::int * ln(1 + greatest(0, extract(epoch FROM move.at - asked.at))::float8) / ln(2))::int
             FROM moves AS asked WHERE (asked.game_id, asked.seq) = (move.game_id, move.answers)
           ) ELSE -1 END AS wait,
           count(*)::int AS moves
    FROM moves AS move WHERE ${when} GROUP BY 1, 2, 3`
}
