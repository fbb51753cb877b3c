import DataLoader from 'dataloader'
import type { Fragment } from 'postgres'
import type { Sql } from './connect.js'

const LARGEST_BATCH = 1_000

/**
 * Makes a read of one thing out of a read of many, so that all the calls of one tick share a statement.
 * Nothing is cached. `read` marks each row with `n`, the place of its key from 1, as `WITH ORDINALITY` does.
 * A key that the statement rejects would fail its neighbours too, so keys must be sound.
 */
export function batched<Key, Row extends object>(
  read: (sql: Sql, keys: readonly Key[]) => Promise<readonly (Row & { n: unknown })[]>,
): (sql: Sql, key: Key) => Promise<Row[]> {
  const loaders = new WeakMap<Sql, DataLoader<Key, Row[]>>()

  async function readAll(sql: Sql, keys: readonly Key[]): Promise<Row[][]> {
    const groups = keys.map((): Row[] => [])
    for (const { n, ...row } of await read(sql, keys)) groups[Number(n) - 1]?.push(row as Row)
    return groups
  }

  return (sql, key) => {
    let loader = loaders.get(sql)
    if (!loader) {
      loader = new DataLoader((keys) => readAll(sql, keys), { cache: false, maxBatchSize: LARGEST_BATCH })
      loaders.set(sql, loader)
    }
    return loader.load(key)
  }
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
    unnest(${ranges.map(({ gameId }) => gameId)}::uuid[], ${ranges.map(({ first }) => first)}::int[],
      ${ranges.map(({ last }) => last)}::int[]) WITH ORDINALITY AS wanted (game, first, last, n)`
}
