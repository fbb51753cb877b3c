import { randomUUID } from 'node:crypto'
import type { Clock } from '../clock.js'
import type { Sql } from '../database/connect.js'
import { changedRows, type Stamp, type Stamped } from './stamps.js'

const CHANNEL = 'makler_changes'
/** A NOTIFY inside each commit would serialise all commits, so topics are sent separately, at most this often. */
const BATCH_MS = 25
/** A payload holds under 8,000 bytes. */
const MAX_TOPICS_IN_PAYLOAD = 200
const FALLBACK_POLL_MS = 5_000

/** For `wakeAfter`: a moment that has passed, so the next poll wakes the subscribers. */
export const NEXT_POLL = new Date(0)

export interface Topic {
  /** What is published. */
  readonly name: string
  /** How the fallback poll notices a change whose message was lost. */
  readonly row?: { readonly id: string; readonly stampOf: Stamp }
}

interface Subscribers extends Stamped {
  readonly topic: Topic
  readonly wakes: Set<() => void>
  wakeAt: Date | null
}

/**
 * Wakes the subscribers of a topic, in every process. A message carries no data and may be lost, so subscribers read
 * the database when woken, and a poll wakes those whose rows have changed.
 */
export class PubSub {
  private readonly self = randomUUID()
  private readonly waiting = new Map<string, Subscribers>()
  private readonly unsent = new Set<string>()
  private sentAt = -Infinity
  private fallbackPoll: NodeJS.Timeout | undefined
  private listening = false
  private polling = false

  constructor(
    private readonly sql: Sql,
    private readonly clock: Clock,
    private readonly fallbackPollMs = FALLBACK_POLL_MS,
  ) {}

  /** Call this after a commit, with the names of the topics that it concerns. */
  publish(...names: string[]): void {
    this.publishLocally(names)
    if (this.unsent.size === 0)
      setTimeout(() => this.send(), Math.max(0, this.sentAt + BATCH_MS - performance.now())).unref()
    for (const name of names) this.unsent.add(name)
  }

  publishLocally(names: Iterable<string>): void {
    for (const name of names) for (const wake of this.waiting.get(name)?.wakes ?? []) wake()
  }

  /** Returns the function that unsubscribes. */
  on(topic: Topic, wake: () => void): () => void {
    const subscribers = this.waiting.get(topic.name) ?? {
      topic,
      wakes: new Set(),
      id: topic.row?.id,
      stamp: null,
      wakeAt: null,
    }
    const { wakes } = subscribers
    wakes.add(wake)
    this.waiting.set(topic.name, subscribers)
    this.fallbackPoll ??= setInterval(() => void this.poll(), this.fallbackPollMs).unref()
    this.listen()
    return () => {
      if (wakes.delete(wake) && wakes.size === 0) this.waiting.delete(topic.name)
      if (this.waiting.size > 0) return
      clearInterval(this.fallbackPoll)
      this.fallbackPoll = undefined
    }
  }

  /** The first poll after this moment will wake the topic's subscribers, whether or not its row has changed. */
  wakeAfter({ name }: Topic, moment: Date): void {
    const subscribers = this.waiting.get(name)
    if (subscribers && (!subscribers.wakeAt || moment < subscribers.wakeAt)) subscribers.wakeAt = moment
  }

  /** It takes one statement for each kind of topic, and costs a subscriber nothing unless it is woken. */
  private async poll(): Promise<void> {
    this.listen()
    if (this.polling) return
    this.polling = true
    const now = this.clock()
    const byStamp = new Map<Stamp, Subscribers[]>()
    for (const subscribers of this.waiting.values()) {
      const { topic, wakeAt } = subscribers
      if (wakeAt && wakeAt <= now) {
        subscribers.wakeAt = null
        this.publishLocally([topic.name])
      }
      if (!topic.row) continue
      const alike = byStamp.get(topic.row.stampOf) ?? []
      alike.push(subscribers)
      byStamp.set(topic.row.stampOf, alike)
    }
    try {
      for (const [stampOf, alike] of byStamp) {
        for await (const { topic } of changedRows(this.sql, stampOf, alike)) this.publishLocally([topic.name])
      }
    } catch {
      // The health monitor reports an outage, and the next poll finds what this one missed.
    } finally {
      this.polling = false
    }
  }

  private listen(): void {
    if (this.listening) return
    this.listening = true
    const receive = (payload: string): void => {
      const [sender, ...names] = payload.split(' ')
      if (sender !== this.self) this.publishLocally(names)
    }
    // Messages sent while there was no connection are lost, so wake every subscriber on connecting.
    this.sql
      .listen(CHANNEL, receive, () => this.publishLocally(this.waiting.keys()))
      .catch(() => (this.listening = false))
  }

  private send(): void {
    const names = [...this.unsent]
    this.unsent.clear()
    this.sentAt = performance.now()
    while (names.length > 0) {
      const payload = [this.self, ...names.splice(0, MAX_TOPICS_IN_PAYLOAD)].join(' ')
      this.sql`SELECT pg_notify(${CHANNEL}, ${payload})`.catch(() => undefined)
    }
  }
}
