import { randomUUID } from 'node:crypto'
import type { Sql } from './database/connect.js'

const CHANNEL = 'makler_changes'
/** A NOTIFY inside each commit would serialise all commits, so topics are batched and sent separately. */
const BATCH_MS = 25
/** A payload holds under 8,000 bytes. */
const MAX_TOPICS_IN_PAYLOAD = 200
const FALLBACK_POLL_MS = 5_000

/**
 * Wakes the subscribers of a game or a user, in every process. A message carries no data and may be lost, so
 * subscribers read the database when woken, and all are also woken at an interval.
 */
export class PubSub {
  private readonly self = randomUUID()
  private readonly waiting = new Map<string, Set<() => void>>()
  private readonly unsent = new Set<string>()
  private fallbackPoll: NodeJS.Timeout | undefined
  private listening = false

  constructor(
    private readonly sql: Sql,
    private readonly fallbackPollMs = FALLBACK_POLL_MS,
  ) {}

  /** Call this after a commit, with the ids of the games and users that it concerns. */
  publish(...topics: string[]): void {
    this.wake(topics)
    if (this.unsent.size === 0) setTimeout(() => this.send(), BATCH_MS).unref()
    for (const topic of topics) this.unsent.add(topic)
  }

  /** Returns the function that unsubscribes. */
  on(topic: string, wake: () => void): () => void {
    const listeners = this.waiting.get(topic) ?? new Set()
    this.waiting.set(topic, listeners.add(wake))
    this.fallbackPoll ??= setInterval(() => this.wakeAll(), this.fallbackPollMs).unref()
    this.listen()
    return () => {
      if (listeners.delete(wake) && listeners.size === 0) this.waiting.delete(topic)
      if (this.waiting.size > 0) return
      clearInterval(this.fallbackPoll)
      this.fallbackPoll = undefined
    }
  }

  private wake(topics: Iterable<string>): void {
    for (const topic of topics) for (const wake of this.waiting.get(topic) ?? []) wake()
  }

  private wakeAll(): void {
    this.wake(this.waiting.keys())
    this.listen()
  }

  private listen(): void {
    if (this.listening) return
    this.listening = true
    const receive = (payload: string): void => {
      const [sender, ...topics] = payload.split(' ')
      if (sender !== this.self) this.wake(topics)
    }
    // Messages sent while there was no connection are lost, so wake every subscriber on connecting.
    this.sql.listen(CHANNEL, receive, () => this.wakeAll()).catch(() => (this.listening = false))
  }

  private send(): void {
    const topics = [...this.unsent]
    this.unsent.clear()
    while (topics.length > 0) {
      const payload = [this.self, ...topics.splice(0, MAX_TOPICS_IN_PAYLOAD)].join(' ')
      this.sql`SELECT pg_notify(${CHANNEL}, ${payload})`.catch(() => undefined)
    }
  }
}
