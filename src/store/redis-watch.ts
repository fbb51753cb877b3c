import { Redis } from 'ioredis'
import { isOutage } from './outage.js'
import { Watch } from './watch.js'

const PING_MS = 500
const SILENCE_MS = 2_000

/** Left to itself, a client would wait longer after each failure. */
export const RECONNECT_SOON = { retryStrategy: (): number => 500 }

/** Knows whether Redis answers, so that no work need wait to find out. */
export class RedisWatch extends Watch {
  readonly #redis: Redis
  readonly #pinging: NodeJS.Timeout

  constructor(url: string) {
    super()
    this.#redis = new Redis(url, { ...RECONNECT_SOON, enableOfflineQueue: false, socketTimeout: SILENCE_MS })
    this.#redis.on('ready', () => this.noteUp()).on('error', (error) => this.noteDown(error))
    this.#pinging = setInterval(() => void this.#redis.ping().catch(() => undefined), PING_MS).unref()
  }

  /** Waits for the first word. A server that is down may come back, but one that turns us away is an error. */
  check(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#redis.once('ready', resolve).once('error', (error) => {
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
