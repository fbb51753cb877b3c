import DataLoader from 'dataloader'
import type { Sql } from './connect.js'

export interface Gathering {
  /** How many calls one statement may serve. */
  readonly largest: number
  /** How many statements may be under way. Calls that come meanwhile wait, and then go together. */
  readonly atOnce: number
}

/** A statement that takes this long may be on a dead connection, so the next ones no longer wait for it. */
const STALLED_MS = 1_000

/**
 * Makes an operation on one item out of an operation on many, so that calls which come together share a
 * statement, whichever requests made them. `serve` gives a result for each item, in order. Nothing is cached.
 */
export function gathered<Item, Result>(
  serve: (sql: Sql, items: readonly Item[]) => Promise<Result[]>,
  { largest, atOnce }: Gathering,
): (sql: Sql, item: Item) => Promise<Result> {
  const loaders = new WeakMap<Sql, DataLoader<Item, Result>>()

  function newLoader(sql: Sql): DataLoader<Item, Result> {
    const waiting: (() => void)[] = []
    const underWay = new Set<readonly Item[]>()
    const sendNext = (): void => {
      if (underWay.size < atOnce) waiting.shift()?.()
    }
    const send = async (items: readonly Item[]): Promise<Result[]> => {
      const makeWay = (): void => {
        if (underWay.delete(items)) sendNext()
      }
      const stalled = setTimeout(makeWay, STALLED_MS).unref()
      underWay.add(items)
      try {
        return await serve(sql, items)
      } finally {
        clearTimeout(stalled)
        makeWay()
      }
    }
    // A batch stays open until it is sent: at the least, until the requests that have arrived are all read.
    const batchScheduleFn = (dispatch: () => void): void => {
      waiting.push(dispatch)
      setImmediate(sendNext)
    }
    return new DataLoader(send, { cache: false, maxBatchSize: largest, batchScheduleFn })
  }

  return (sql, item) => {
    let loader = loaders.get(sql)
    if (!loader) loaders.set(sql, (loader = newLoader(sql)))
    return loader.load(item)
  }
}
