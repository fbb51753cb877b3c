import type { Fragment } from 'postgres'
import type { Sql } from './connect.js'
import { batchQueue } from './batch-queue.js'

/** A slow read must hold up no other, so none waits. */
const READS = { largest: 1_000, atOnce: Infinity }

/**
 * Makes a read of one thing out of a read of many, so that the calls that come together share a statement.
 * `read` marks each row with `n`, the place of its key from 1, as `WITH ORDINALITY` does. A key that the
 * statement rejects would fail its neighbours too, so keys must be sound.
 */
export function loader<Key, Row extends object>(
  read: (sql: Sql, keys: readonly Key[]) => Promise<readonly (Row & { n: unknown })[]>,
): (sql: Sql, key: Key) => Promise<Row[]> {
  return batchQueue(async (sql, keys: readonly Key[]) => {
    const groups = keys.map((): Row[] => [])
    for (const { n, ...row } of await read(sql, keys)) groups[Number(n) - 1]?.push(row as Row)
    return groups
  }, READS)
}

/**
 * One field of all the keys, as an array. The subquery hides its length: PostgreSQL would else plan a short batch
 * anew every time, which costs more than running it.
 */
export function column<Key>(
  sql: Sql,
  keys: readonly Key[],
  field: keyof Key,
  type: 'uuid' | 'int' | 'text',
): Fragment {
  return sql`(SELECT ${keys.map((key) => key[field]) as string[]}::${sql.unsafe(type)}[])`
}

/** The entries numbered `first` to `last` of a list that belongs to a game. */
export interface Range {
  readonly gameId: string
  readonly first: number
  readonly last: number
}

/** A table `wanted` of ranges, for a FROM clause. */
export function wantedRanges(sql: Sql, ranges: readonly Range[]): Fragment {
  return sql`
    unnest(${column(sql, ranges, 'gameId', 'uuid')}, ${column(sql, ranges, 'first', 'int')},
      ${column(sql, ranges, 'last', 'int')}) WITH ORDINALITY AS wanted (game, first, last, n)`
}
