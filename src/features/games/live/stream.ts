import type { Budget } from '../../../operations/budget.js'
import type { PubSub } from '../../../infra/pubsub.js'
import { isOutage } from '../../../infra/database/outage.js'

export interface Batch<Item> {
  readonly items: readonly Item[]
  /** Whether to look again at once, to wait for a ring, or to stop. */
  readonly next: 'look' | 'wait' | 'end'
}

/**
 * A stream of whatever `look` finds, each time that a topic rings. It looks only when its reader wants more,
 * so nothing piles up for a slow one. Each look and each item has the whole budget, which also sets the pace.
 */
export function streamUpdates<Item>(
  pubsub: PubSub,
  topic: string,
  budget: Budget | undefined,
  read: () => Promise<Batch<Item>>,
): AsyncIterable<Item> {
  return {
    [Symbol.asyncIterator]() {
      const stopping = new AbortController()
      let wake = (): void => undefined

      async function* stream(): AsyncGenerator<Item, void> {
        const stopListening = pubsub.on(topic, () => wake())
        try {
          let published: Promise<void> | undefined
          while (!stopping.signal.aborted) {
            // Made before a run of looks, so that a ring during any of them is not missed.
            published ??= new Promise<void>((resolve) => (wake = resolve))
            await budget?.renew(stopping.signal)
            const { items, next } = await read().catch(emptyOnOutage)
            for (const item of items) {
              await budget?.renew(stopping.signal)
              yield item
            }
            if (next === 'end') return
            if (next === 'look') continue
            await published
            published = undefined
          }
        } finally {
          stopListening()
        }
      }

      const items = stream()
      return {
        next: () => items.next(),
        // A generator that is waiting would not notice its `return` until the next ring.
        return() {
          stopping.abort()
          wake()
          return items.return()
        },
      }
    },
  }
}

/** The bell rings for everyone when the database is back, and the next look finds all that was missed. */
function emptyOnOutage(error: unknown): Batch<never> {
  if (!isOutage(error)) throw error
  return { items: [], next: 'wait' }
}
