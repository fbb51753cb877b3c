import { randomUUID } from 'node:crypto'
import type { Sql } from './database/connect.js'

const CHANNEL = 'makler_changes'
/** A NOTIFY inside each commit would make all commits take turns, so rings are gathered and sent apart. */
const BATCH_MS = 25
/** A payload holds under 8,000 bytes. */
const MAX_TOPICS_IN_PAYLOAD = 200
const FALLBACK_POLL_MS = 5_000

/**
 * Wakes whoever waits for news of a game or a user, in every process. A ring carries no news and may be
 * lost, so those who wake read the database, and everyone is woken now and then regardless.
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

  /** Call it after the commit, with the ids of the games and users that it concerns. */
  publish(...topics: string[]): void {
    this.wake(topics)
    if (this.unsent.size === 0) setTimeout(() => this.send(), BATCH_MS).unref()
    for (const topic of topics) this.unsent.add(topic)
  }

  /** Gives the function that ends the wait. */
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
    // Whatever rang before the connection was made, or made again, has been missed.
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
