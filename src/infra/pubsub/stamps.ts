import type { Fragment } from 'postgres'
import type { Sql } from '../database/connect.js'
import { givenRows } from '../database/loader.js'

/** A SELECT of one value about the row with this id, which differs after any change that subscribers care about. */
export type Stamp = (sql: Sql, id: Fragment) => Fragment

export interface Stamped {
  readonly id: string | undefined
  /** Null until it has been read. */
  stamp: string | null
}

const MAX_ROWS_IN_STATEMENT = 20_000

/** Reads the stamps of many rows at once, and yields each row whose stamp has changed, after updating it. */
export async function* changedRows<Row extends Stamped>(
  sql: Sql,
  stamp: Stamp,
  rows: readonly Row[],
): AsyncGenerator<Row> {
  for (let start = 0; start < rows.length; start += MAX_ROWS_IN_STATEMENT) {
    const batch = rows.slice(start, start + MAX_ROWS_IN_STATEMENT)
    const known = batch.map(({ id, stamp }) => ({ id, known: stamp }))
    // OFFSET keeps the planner from working each stamp out twice.
    const changes = await sql<{ n: number; latest: string }[]>`
      SELECT n, latest FROM (
        SELECT n, known, coalesce((${stamp(sql, sql`given.id`)})::text, '') AS latest
        FROM ${givenRows(sql, known, 'id uuid, known text')} OFFSET 0
      ) AS stamps WHERE latest IS DISTINCT FROM known`
    for (const { n, latest } of changes) {
      const row = batch[n - 1]
      if (row) yield Object.assign(row, { stamp: latest })
    }
  }
}
