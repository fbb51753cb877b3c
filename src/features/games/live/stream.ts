import type { Budget } from '../../../operations/budget.js'
import { NEXT_POLL, type PubSub, type Topic } from '../../../infra/pubsub/pubsub.js'
import { isOutage } from '../../../infra/database/outage.js'

export interface Batch<Item> {
  readonly items: readonly Item[]
  /** Whether to poll again at once, to wait for a notification, or to stop. */
  readonly next: 'poll' | 'wait' | 'end'
  /** When to poll again even if nothing is published: after a failure, or for a change that time alone brings. */
  readonly wakeAfter?: Date | undefined
}

/**
 * A stream of whatever `read` finds each time that a topic is published. It polls only when its reader wants more, so
 * nothing piles up for a slow one. Each poll and each item gets a full budget, which also limits the pace.
 */
export function streamUpdates<Item>(
  pubsub: PubSub,
  topic: Topic,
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
            // Subscribe before polling, so that a notification during a poll is not missed.
            published ??= new Promise<void>((resolve) => (wake = resolve))
            await budget?.renew(stopping.signal)
            const { items, next, wakeAfter } = await read().catch(emptyOnOutage)
            if (wakeAfter) pubsub.wakeAfter(topic, wakeAfter)
            for (const item of items) {
              await budget?.renew(stopping.signal)
              yield item
            }
            if (next === 'end') return
            if (next === 'poll') continue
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
        // A waiting generator would not notice its `return` until the next notification.
        return() {
          stopping.abort()
          wake()
          return items.return()
        },
      }
    },
  }
}

/** The next poll finds all that was missed. */
function emptyOnOutage(error: unknown): Batch<never> {
  if (!isOutage(error)) throw error
  return { items: [], next: 'wait', wakeAfter: NEXT_POLL }
}
