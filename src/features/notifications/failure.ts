import { DAY, HOUR, secondsAfter } from '../../infra/clock.js'

/** The pause after each failure, in seconds: a little over three days in all. */
const RETRY_PAUSES = [5, 30, 300, 1_800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, DAY]
/** Spreads out the retries of messages that failed together. */
const JITTER = 0.1
const MAX_REASON_LENGTH = 300
const MAX_DETAIL_LENGTH = 1_000

/** The columns of a webhook or a channel that has no failure on record. */
export const HEALTHY = { failingSince: null, lastFailure: null, disabledAt: null }

interface FailureInfo {
  /** `gone` if the destination will never take anything, `refused` if it will never take this message. */
  readonly verdict?: 'gone' | 'refused'
  readonly status?: number
  /** How long the destination asked to be left alone. */
  readonly waitSeconds?: number
  /** Only this message waits that long. The channel has other devices, which may be sent later ones. */
  readonly leavesChannelFree?: boolean
  /** The cause lies with this server's settings or network, and the recipient cannot mend it. */
  readonly isOperatorFault?: boolean
  /** What the operator is told in place of the reason. */
  readonly detail?: string
}

/** Why a message did not arrive, in words that its recipient may read. */
export class DeliveryFailure extends Error {
  override readonly name = 'DeliveryFailure'

  constructor(
    reason: string,
    readonly info: FailureInfo = {},
  ) {
    // It may quote a stranger's reply, and PostgreSQL stores neither NUL nor half a surrogate pair.
    super(
      reason
        .slice(0, MAX_REASON_LENGTH)
        .replace(/[\p{Cc}\p{Cs}]+/gu, ' ')
        .trim(),
    )
  }

  /** Why the message did not arrive, for the operator's log. */
  get detail(): string {
    return this.info.detail?.slice(0, MAX_DETAIL_LENGTH) ?? this.message
  }

  /** When the destination may be sent anything again. */
  freeAt(now: Date): Date {
    const { waitSeconds = 0 } = this.info
    return secondsAfter(now, waitSeconds > 0 ? Math.min(waitSeconds, DAY) : 0)
  }

  /** When to try again a message that had been tried this often before; null to give it up. */
  retryAt(now: Date, attempts: number): Date | null {
    const pause = RETRY_PAUSES[attempts]
    if (pause === undefined || this.info.verdict) return null
    const [usual, asked] = [secondsAfter(now, pause * (1 + JITTER * Math.random())), this.freeAt(now)]
    return usual > asked ? usual : asked
  }
}

/** `Retry-After` holds seconds or a date. */
export function secondsToWait(retryAfter: string | undefined, now: Date): number | undefined {
  if (retryAfter === undefined) return undefined
  const seconds = /^\d+(\.\d+)?$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - now.getTime()) / 1000
  return Number.isNaN(seconds) ? undefined : seconds
}
