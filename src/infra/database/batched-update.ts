import type { Fragment } from 'postgres'
import { batchQueue } from './batch-queue.js'
import type { Sql } from './connect.js'

/** While one statement waits for the disk, rows gather for the next. */
const UPDATES = { maxSize: 200, concurrency: 1 }

/**
 * Turns an UPDATE of many rows into one of a single row, which tells whether it was written. `update` locks its rows
 * with the clause that it is given, and returns the position `n`, from 1, of each that it wrote. A row that the shared
 * statement passes over is sent again alone, so a locked row holds up no other.
 */
export function batchedUpdate<Row>(
  update: (sql: Sql, rows: readonly Row[], lock: Fragment) => Promise<readonly { n: number }[]>,
): (sql: Sql, row: Row) => Promise<boolean> {
  const together = batchQueue(async (sql, rows: readonly Row[]) => {
    const written = await update(sql, rows, sql`FOR NO KEY UPDATE SKIP LOCKED`)
    const positions = new Set(written.map(({ n }) => n))
    return rows.map((_, index) => positions.has(index + 1))
  }, UPDATES)
  return async (sql, row) =>
    (await together(sql, row)) || (await update(sql, [row], sql`FOR NO KEY UPDATE`)).length > 0
}
