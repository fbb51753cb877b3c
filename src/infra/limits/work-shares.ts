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

const tooManyWaiting = defineRefusal(
  'RATE_LIMITED',
  'TOO_MANY_REQUESTS_WAITING',
  ({ max }: { max: number; retryAfterSeconds: number }) => ({
    en: `${max} of your requests are waiting already. Send more when they have been answered.`,
    ru: `В очереди уже ${max} ваших запросов. Дождитесь ответов на них.`,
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
  private readonly begun: (() => void)[] = []
  private readonly arrived: (() => void)[] = []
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

  turn(): Promise<void> | undefined {
    return this.waitMs(this.steady) > 0 ? this.join(this.begun) : undefined
  }

  private join(queue: (() => void)[]): Promise<void> {
    const released = new Promise<void>((resolve) => queue.push(resolve))
    if (!this.releasing) void this.release()
    return released
  }

  /** Work that has begun goes first, so that few of a sender's requests hold memory at once. */
  private async release(): Promise<void> {
    this.releasing = true
    while (this.begun.length + this.arrived.length > 0) {
      const isBegun = this.begun.length > 0
      const waitMs = Math.max(this.waitMs(this.steady), isBegun ? 0 : this.waitMs(this.longPieces))
      if (waitMs > 0) {
        await sleep(Math.min(Math.max(waitMs, MIN_SLEEP_MS), MAX_SLEEP_MS))
        continue
      }
      const resume = isBegun ? this.begun.pop() : this.arrived.shift()
      resume?.()
      // What was released counts its first work before the next is looked at.
      await (isBegun ? Promise.resolve() : sleep(this.longPieces.isNearlyFull ? MAX_PIECE_MS : MIN_SLEEP_MS))
    }
    this.releasing = false
  }

  private waitMs(bucket: LeakyBucket): number {
    if (bucket.waitMs() === 0) return 0
    if (this.isAlone()) bucket.forgive()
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

  forgive(): void {
    this.level = 0
  }

  private drain(): void {
    const now = performance.now()
    this.level = Math.max(0, this.level - (now - this.drainedAt) * this.size.unitsPerMs)
    this.drainedAt = now
  }
}
