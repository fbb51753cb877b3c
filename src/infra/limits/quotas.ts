import { LRUCache } from 'lru-cache'
import type { Clock } from '../clock.js'
import { RateLimited, Refusal } from '../../operations/refusal.js'

/** How many of something an account may hold. `of` is a plural noun, for the refusal. */
export interface Quota {
  readonly of: string
  readonly most: number
}

/** How often something may be done. Rates with the same `of` share their counts. */
export interface Rate extends Quota {
  readonly seconds: number
}

/** Counts across processes: adds `uses`, and gives the total, or null if it cannot be had just now. */
export type SharedCounter = (key: string, keepSeconds: number, uses?: number) => Promise<number | null>

/** The limits that MAKLER_RATE_LIMIT=off lifts. */
export class Quotas {
  private readonly counts = new LRUCache<string, number>({ max: 100_000 })

  constructor(
    private readonly clock: Clock,
    readonly enforced: boolean,
    private readonly shared?: SharedCounter,
  ) {}

  /** Refuses one more to an account that holds its fill. */
  async allowAnother({ of, most }: Quota, held: () => Promise<number>): Promise<void> {
    if (this.enforced && (await held()) >= most) {
      throw new Refusal('LIMIT_EXCEEDED', `An account may have at most ${most} ${of}.`)
    }
  }

  /** Counts uses by `who`, and refuses them if the rate was used up before. Nobody in particular is not counted. */
  async spend({ of, most, seconds }: Rate, who: string | undefined, uses = 1): Promise<void> {
    if (!this.enforced || who === undefined) return
    const now = this.clock().getTime() / 1000
    const windowEnd = (Math.floor(now / seconds) + 1) * seconds
    const key = `${of}:${windowEnd}:${who}`
    const here = (this.counts.get(key) ?? 0) + uses
    this.counts.set(key, here)
    if (here - uses < most && ((await this.shared?.(key, seconds, uses)) ?? here) - uses < most) return

    const wait = Math.ceil(windowEnd - now)
    throw new RateLimited(`Too many ${of}: at most ${most} in ${seconds} s. Try again in ${wait} s.`, wait)
  }
}
