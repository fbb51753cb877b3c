import { required } from '../../rules/engine/state.js'
import type { Sql } from './connect.js'

export interface BatchLimits {
  /** How many calls one statement may serve. */
  readonly maxSize: number
  /** How many statements may run at once. Calls that arrive meanwhile wait, and then share a statement. */
  readonly concurrency: number
}

interface Call<Item, Result> {
  readonly item: Item
  readonly resolve: (result: Result) => void
  readonly reject: (error: unknown) => void
}

/** A statement that takes this long may be on a dead connection, so the next ones no longer wait for it. */
const STALLED_MS = 1_000

/**
 * Turns an operation on many items into one on a single item, so that concurrent calls share a statement. `serve`
 * returns a result for each item, in order. Unlike DataLoader, this limits the statements that run at once, and
 * splits the waiting calls evenly between them.
 */
export function batchQueue<Item, Result>(
  serve: (sql: Sql, items: readonly Item[]) => Promise<Result[]>,
  batching: BatchLimits,
): (sql: Sql, item: Item) => Promise<Result> {
  const queues = new WeakMap<Sql, (item: Item) => Promise<Result>>()
  return (sql, item) => {
    let enqueue = queues.get(sql)
    if (!enqueue) queues.set(sql, (enqueue = newQueue((items) => serve(sql, items), batching)))
    return enqueue(item)
  }
}

function newQueue<Item, Result>(
  serve: (items: readonly Item[]) => Promise<Result[]>,
  { maxSize, concurrency }: BatchLimits,
): (item: Item) => Promise<Result> {
  const waiting: Call<Item, Result>[] = []
  const inProgress = new Set<Call<Item, Result>[]>()

  function sendWaiting(most: number): void {
    while (waiting.length > 0 && inProgress.size < concurrency) void send(waiting.splice(0, most))
  }

  /** With half of the callers in each statement, the process serves one half while the database serves the other. */
  function freeSlot(calls: Call<Item, Result>[]): void {
    const wasFull = inProgress.size === concurrency
    const half = Math.ceil((calls.length + waiting.length) / 2)
    if (inProgress.delete(calls) && wasFull) sendWaiting(Math.min(half, maxSize))
  }

  async function send(calls: Call<Item, Result>[]): Promise<void> {
    const stalled = setTimeout(freeSlot, STALLED_MS, calls).unref()
    inProgress.add(calls)
    try {
      const results = await serve(calls.map(({ item }) => item))
      calls.forEach(({ resolve }, index) => resolve(required(results[index], 'result')))
    } catch (error) {
      for (const { reject } of calls) reject(error)
    } finally {
      clearTimeout(stalled)
      freeSlot(calls)
    }
  }

  return (item) =>
    new Promise((resolve, reject) => {
      // `setImmediate` lets the other requests that have arrived join the batch.
      if (waiting.push({ item, resolve, reject }) === 1) setImmediate(sendWaiting, maxSize)
    })
}
