import { LRUCache } from 'lru-cache'
import { defineRefusal, type Refusal } from '../../operations/refusal.js'
import type { Text } from '../../rules/engine/text.js'
import type { Clock } from '../clock.js'

/** How many of something an account may hold. */
export interface Quota {
  readonly max: number
  refusal(): Refusal
}

/** How often something may be done. */
export interface Rate {
  readonly reason: string
  readonly max: number
  readonly seconds: number
  refusal(retryAfterSeconds: number): Refusal
}

/** `of` names what is counted: in the plural, and in Russian in the genitive. */
export function defineQuota(reason: string, { max, of }: { max: number; of: Text }): Quota {
  const refuse = defineRefusal('LIMIT_EXCEEDED', reason, (params: { max: number }) => ({
    en: `An account may have at most ${params.max} ${of.en}.`,
    ru: `У одного игрока ${of.ru} может быть не больше ${params.max}.`,
  }))
  return { max, refusal: () => refuse({ max }) }
}

export function defineRate(
  reason: string,
  { max, seconds, of }: { max: number; seconds: number; of: Text },
): Rate {
  const refuse = defineRefusal('RATE_LIMITED', reason, ({ retryAfterSeconds }: Record<string, number>) => ({
    en: `Too many ${of.en}: at most ${max} in ${seconds} s. Try again in ${String(retryAfterSeconds)} s.`,
    ru: `Слишком много ${of.ru}: не больше ${max} за ${seconds} с. Повторите через ${String(retryAfterSeconds)} с.`,
  }))
  return { reason, max, seconds, refusal: (retryAfterSeconds) => refuse({ max, seconds, retryAfterSeconds }) }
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

  /** Refuses one more to an account that is at its limit. */
  async allowAnother(quota: Quota, held: () => Promise<number>): Promise<void> {
    if (this.enforced && (await held()) >= quota.max) throw quota.refusal()
  }

  /** Counts uses by `who`, and refuses them if the rate was used up before. Without a `who`, nothing is counted. */
  async spend(rate: Rate, who: string | undefined, uses = 1): Promise<void> {
    if (!this.enforced || who === undefined) return
    const { reason, max, seconds } = rate
    const now = this.clock().getTime() / 1000
    const windowEnd = (Math.floor(now / seconds) + 1) * seconds
    const key = `${reason}:${windowEnd}:${who}`
    const here = (this.counts.get(key) ?? 0) + uses
    this.counts.set(key, here)
    if (here - uses < max && ((await this.shared?.(key, seconds, uses)) ?? here) - uses < max) return
    throw rate.refusal(Math.ceil(windowEnd - now))
  }
}
