import type { TransactionSql } from 'postgres'
import { secondsAfter } from '../../../infra/clock.js'
import { byIndex } from '../../../infra/database/by-index.js'
import type { Sql } from '../../../infra/database/connect.js'
import { countChangesOfStatus } from './game-counts.js'
import { activityIn, type Measure, MEASURES, type TimeRange } from './measures.js'
import { addToTotals } from './totals.js'

/*
 * History is too long to count on demand, and a move must not pay for the dashboard. So a worker sums it up as far
 * as the moment in `sums_until`, and a query adds the last few minutes.
 */

/** A row is dated before it commits, so the newest rows wait until no earlier one can still appear. */
const COMMIT_MARGIN_SECONDS = 300
const MAX_TIMED_BACKLOG_SECONDS = 3600
const BEGINNING = new Date(0)

/** Brings all of the dashboard's sums up to date. */
export async function updateAggregates(sql: Sql, now: Date): Promise<void> {
  await countChangesOfStatus(sql)
  await byIndex(sql, (tx) => aggregateHistory(sql, tx, now))
}

/** Adds what has settled since the last time. Processes take turns, so each thing is counted once. */
export async function aggregateHistory(sql: Sql, tx: TransactionSql, now: Date): Promise<void> {
  const until = secondsAfter(now, -COMMIT_MARGIN_SECONDS)
  await tx`INSERT INTO sums_until (at) VALUES (${BEGINNING}) ON CONFLICT DO NOTHING`
  const [last] = await tx<{ at: Date }[]>`SELECT at FROM sums_until FOR UPDATE`
  if (!last || last.at >= until) return
  // Lift the statement limit for a long backlog, which would otherwise time out every time and keep growing.
  if (last.at < secondsAfter(until, -MAX_TIMED_BACKLOG_SECONDS)) await tx`SET LOCAL statement_timeout = 0`

  const range = { from: sql`${last.at}`, until: sql`${until}` }
  await tx`
    INSERT INTO day_counts AS known (day, moves, player_moves, new_players, finished_games)
    SELECT day, sum(moves), sum(player_moves), sum(new_players), sum(finished_games)
    FROM (${activityIn(sql, range)}) AS added GROUP BY day
    ON CONFLICT (day) DO UPDATE
    SET moves = known.moves + excluded.moves, player_moves = known.player_moves + excluded.player_moves,
        new_players = known.new_players + excluded.new_players,
        finished_games = known.finished_games + excluded.finished_games`
  for (const measure of Object.keys(MEASURES) as Measure[]) await addToTotals(sql, tx, measure, range)
  await tx`UPDATE sums_until SET at = ${until}`
}

/** The part of a period, which runs up to this very moment, that the sums do not hold yet. */
export function unaggregated(sql: Sql, since: Date, now: Date): TimeRange {
  return {
    from: sql`greatest(${since}, (SELECT at FROM sums_until))`,
    until: sql`(SELECT ${now}::timestamptz + interval '1 millisecond')`,
  }
}
