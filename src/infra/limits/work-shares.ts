import { setTimeout as sleep } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { WorkShare } from '../../operations/budget.js'
import { defineRefusal } from '../../operations/refusal.js'

/** A sender has the process to itself once nobody else has sent a request for this long. */
const ALONE_AFTER_MS = 3_000
/** The rate of a token's requests, spread evenly over the minute. */
const STEADY = { unitsPerMs: 500, burst: 5_000, maxWaitMs: Infinity }
/** Work that cannot be split holds up everyone, so its pieces over this size get about a hundredth of the time. */
const MAX_SHORT_PIECE = 5_000
const LONG_PIECES = { unitsPerMs: 5, burst: 100_000, maxWaitMs: 5_000 }
/** Time enough for a request that has been let in to show what it costs. */
const MAX_PIECE_MS = 200
const MIN_SLEEP_MS = 1
const MAX_SLEEP_MS = 20
const MAX_WAITING_REQUESTS = 1_000
/** With this many under way, each holding memory, no new request is let in. */
const MAX_LARGE_REQUESTS = 20

type Resume = () => void

const tooManyWaiting = defineRefusal(
  'RATE_LIMITED',
  'TOO_MANY_REQUESTS_WAITING',
  ({ max, retryAfterSeconds }: { max: number; retryAfterSeconds: number }) => ({
    en: `${max} of your requests are waiting already. Try again in ${retryAfterSeconds} s.`,
    ru: `В очереди уже ${max} ваших запросов. Повторите через ${retryAfterSeconds} с.`,
  }),
)

/** Keeps one sender's work from delaying the requests of others in this process. */
export class WorkShares {
  private readonly shares = new LRUCache<string, SenderShare>({ max: 10_000 })
  private latest = { sender: '', at: -Infinity }
  /** The last request of anyone but the latest sender. */
  private earlierAt = -Infinity

  constructor(private readonly enforced: boolean) {}

  /** Call it for each request. Without a sender there is no share, and no limit. */
  of(sender: string | undefined): SenderShare | undefined {
    if (!this.enforced || sender === undefined) return undefined
    if (sender !== this.latest.sender) this.earlierAt = this.latest.at
    this.latest = { sender, at: performance.now() }
    let share = this.shares.get(sender)
    if (!share) this.shares.set(sender, (share = new SenderShare(() => this.isAlone(sender))))
    return share
  }

  private isAlone(sender: string): boolean {
    const othersAt = sender === this.latest.sender ? this.earlierAt : this.latest.at
    return performance.now() - othersAt > ALONE_AFTER_MS
  }
}

/** A sender that is ahead of its share waits: before each new request, and between the fields of one that has begun. */
export class SenderShare implements WorkShare {
  private readonly steady = new LeakyBucket(STEADY)
  private readonly longPieces = new LeakyBucket(LONG_PIECES)
  private readonly arrived: Resume[] = []
  private readonly small: Resume[] = []
  private readonly large = new Map<object, Resume[]>()
  private admittedAt = -Infinity
  private releasing = false

  constructor(private readonly isAlone: () => boolean) {}

  add(units: number): void {
    this.steady.add(units)
  }

  addLongPiece(units: number): void {
    this.steady.add(units)
    if (units > MAX_SHORT_PIECE) this.longPieces.add(units - MAX_SHORT_PIECE)
  }

  /** What a new request must wait for, if anything. */
  admission(): Promise<void> | undefined {
    if (!this.releasing && this.waitMs(this.steady) + this.waitMs(this.longPieces) === 0) return undefined
    if (this.arrived.length >= MAX_WAITING_REQUESTS)
      throw tooManyWaiting({ max: MAX_WAITING_REQUESTS, retryAfterSeconds: 1 })
    return this.join(this.arrived)
  }

  turn(largeRequest?: object): Promise<void> | undefined {
    if (this.waitMs(this.steady) === 0) return undefined
    if (!largeRequest) return this.join(this.small)
    const queue = this.large.get(largeRequest) ?? []
    this.large.set(largeRequest, queue)
    return this.join(queue)
  }

  private join(queue: Resume[]): Promise<void> {
    const released = new Promise<void>((resolve) => queue.push(resolve))
    if (!this.releasing) void this.release()
    return released
  }

  /** Small and large requests take turns, so a move does not wait for its own sender's large queries to end. */
  private async release(): Promise<void> {
    this.releasing = true
    for (let smallFirst = true; this.arrived.length + this.small.length + this.large.size > 0;) {
      const waitMs = this.waitMs(this.steady)
      const resume =
        waitMs === 0 &&
        (smallFirst ? (this.nextSmall() ?? this.nextLarge()) : (this.nextLarge() ?? this.nextSmall()))
      if (!resume) {
        await sleep(Math.min(Math.max(waitMs, MIN_SLEEP_MS), MAX_SLEEP_MS))
        continue
      }
      resume()
      smallFirst = !smallFirst
      // What was released counts its first work before the next is looked at.
      await new Promise((resolve) => process.nextTick(resolve))
    }
    this.releasing = false
  }

  private nextSmall(): Resume | undefined {
    if (this.small.length > 0 || this.arrived.length === 0) return this.small.shift()
    const now = performance.now()
    const isTooSoon = this.longPieces.isNearlyFull && now - this.admittedAt < MAX_PIECE_MS
    if (isTooSoon || this.large.size >= MAX_LARGE_REQUESTS || this.waitMs(this.longPieces) > 0)
      return undefined
    this.admittedAt = now
    return this.arrived.shift()
  }

  /** The latest field of the oldest request, so that few unfinished results are held at once. */
  private nextLarge(): Resume | undefined {
    for (const [request, queue] of this.large) {
      if (queue.length === 1) this.large.delete(request)
      return queue.pop()
    }
    return undefined
  }

  private waitMs(bucket: LeakyBucket): number {
    if (bucket.waitMs() === 0) return 0
    if (this.isAlone()) bucket.empty()
    return bucket.waitMs()
  }
}

/** Work that drains away at a steady rate. */
class LeakyBucket {
  private level = 0
  private drainedAt = performance.now()

  constructor(private readonly size: typeof STEADY) {}

  add(units: number): void {
    const { burst, maxWaitMs, unitsPerMs } = this.size
    // Reading the clock for each of a reply's values would cost more than they do.
    if (units > burst / 100) this.drain()
    this.level = Math.min(this.level + units, burst + maxWaitMs * unitsPerMs)
  }

  /** Until no more than a burst is left. */
  waitMs(): number {
    const { burst, unitsPerMs } = this.size
    if (this.level > burst) this.drain()
    return Math.max(0, this.level - burst) / unitsPerMs
  }

  get isNearlyFull(): boolean {
    this.drain()
    return this.level > this.size.burst * 0.9
  }

  empty(): void {
    this.level = 0
  }

  private drain(): void {
    const now = performance.now()
    this.level = Math.max(0, this.level - (now - this.drainedAt) * this.size.unitsPerMs)
    this.drainedAt = now
  }
}
