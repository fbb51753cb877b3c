import { Redis } from 'ioredis'
import { isOutage } from './outage.js'
import { Watch } from './watch.js'

const PING_MS = 500
const SILENCE_MS = 2_000

/** Left to itself, a client would wait longer after each failure. */
export const RECONNECT_SOON = { retryStrategy: (): number => 500 }

/** A server that is no Redis hangs up after the first command. Writing a second could fail, and hide its answer. */
const BRIEF_GREETING = { disableClientInfo: true, maintNotifications: 'disabled' } as const

/** Knows whether Redis answers, so that no work need wait to find out. */
export class RedisWatch extends Watch {
  readonly #redis: Redis
  readonly #pinging: NodeJS.Timeout

  constructor(url: string) {
    super()
    this.#redis = new Redis(url, {
      ...RECONNECT_SOON,
      ...BRIEF_GREETING,
      enableOfflineQueue: false,
      socketTimeout: SILENCE_MS,
    })
    this.#redis.on('ready', () => this.noteUp()).on('error', (error) => this.noteDown(error))
    // A proxy whose Redis is down hangs up without an error.
    this.#redis.on('reconnecting', () => this.noteDown(new Error('The connection was closed.')))
    this.#pinging = setInterval(() => void this.#redis.ping().catch(() => undefined), PING_MS).unref()
  }

  /** Waits for the first word. A server that is down may come back, but one that turns us away is an error. */
  check(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#redis.once('ready', resolve).once('reconnecting', resolve)
      this.#redis.once('error', (error) => {
        if (isOutage(error) || error.message.startsWith('Socket timeout')) resolve()
        else reject(error)
      })
    })
  }

  close(): void {
    clearInterval(this.#pinging)
    this.#redis.disconnect()
  }
}
