import DataLoader from 'dataloader'
import type { Fragment } from 'postgres'
import type { Sql } from './connect.js'

/** A batch waits until all the requests that have arrived are read, and is shared between them, so nothing is cached. */
const BATCHING = {
  cache: false,
  maxBatchSize: 1_000,
  batchScheduleFn: (send: () => void) => setImmediate(send),
}

/**
 * Turns a read of many keys into a read of one, so that concurrent calls share a statement. `read` marks each row
 * with `n`, its key's position from 1, as `WITH ORDINALITY` does. Validate keys first: one that the statement
 * rejects fails the whole batch.
 */
export function loader<Key, Row extends object>(
  read: (sql: Sql, keys: readonly Key[]) => Promise<readonly (Row & { n: unknown })[]>,
): (sql: Sql, key: Key) => Promise<Row[]> {
  async function readGroups(sql: Sql, keys: readonly Key[]): Promise<Row[][]> {
    const groups = keys.map((): Row[] => [])
    for (const { n, ...row } of await read(sql, keys)) groups[Number(n) - 1]?.push(row as Row)
    return groups
  }
  const loaders = new WeakMap<Sql, DataLoader<Key, Row[]>>()
  return (sql, key) => {
    let batch = loaders.get(sql)
    if (!batch) loaders.set(sql, (batch = new DataLoader((keys) => readGroups(sql, keys), BATCHING)))
    return batch.load(key)
  }
}

/**
 * One field of all the keys, as an SQL array. The subquery hides its length; otherwise PostgreSQL would plan each
 * short batch again, which costs more than running it.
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

/**
 * A table `given` of these rows, for a FROM clause. `columns` lists their fields with types, and `n` numbers them. The
 * subquery keeps PostgreSQL from planning each batch anew.
 */
export function givenRows(sql: Sql, rows: readonly object[], columns: string): Fragment {
  const numbered = JSON.stringify(rows.map((row, index) => ({ n: index + 1, ...row })))
  return sql`json_to_recordset((SELECT ${numbered}::text::json)) AS given (n int, ${sql.unsafe(columns)})`
}
