import { byIndex } from '../../../infra/database/by-index.js'
import type { Sql } from '../../../infra/database/connect.js'
import { countChangesOfStatus } from './game-counts.js'
import { aggregateHistory } from './update.js'

/** Remakes all that the dashboard keeps, from the log and the games. A server may be running meanwhile. */
export async function rebuildAggregates(sql: Sql, now: Date): Promise<void> {
  await sql.begin(async (tx) => {
    await tx`LOCK game_counts IN EXCLUSIVE MODE`
    await tx`DELETE FROM game_counts`
    await tx`
      INSERT INTO game_counts (title, status, games)
      SELECT title, counted_as, count(*) FROM games WHERE counted_as IS NOT NULL GROUP BY 1, 2`
  })
  await countChangesOfStatus(sql)

  await byIndex(sql, async (tx) => {
    await tx`LOCK sums_until IN EXCLUSIVE MODE`
    for (const table of ['sums_until', 'day_counts', 'running_totals']) await tx`DELETE FROM ${tx(table)}`
    await aggregateHistory(sql, tx, now)
  })
}
