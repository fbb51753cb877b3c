import type { TransactionSql } from 'postgres'
import type { Sql } from './connect.js'

/**
 * Runs statements that read few rows of large tables, where the planner cannot know it. Left to its guesses, it
 * would read a whole table, or spend longer on compiling a query than on running it.
 */
export async function byIndex<Result>(
  sql: Sql,
  work: (tx: TransactionSql) => Promise<Result>,
): Promise<Result> {
  const { result } = await sql.begin(async (tx) => {
    await tx`
      SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
             set_config('max_parallel_workers_per_gather', '0', true)`
    return { result: await work(tx) }
  })
  return result
}
