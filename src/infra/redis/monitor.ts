import { Redis } from 'ioredis'
import { isOutage } from '../database/outage.js'
import { MINIMAL_HANDSHAKE, inspectRedis, tryWrite, UnusableRedisError } from './check.js'
import { HealthMonitor } from '../health-monitor.js'

const PROBE_MS = 500
const SILENCE_MS = 2_000

/** By default, a Redis client would wait longer after each failure. */
export const RECONNECT_SOON = { retryStrategy: (): number => 500 }

/** Knows whether Redis answers and takes writes, so that no work need wait to find out. */
export class RedisMonitor extends HealthMonitor {
  readonly #redis: Redis
  readonly #probing: NodeJS.Timeout
  #lastRefusal: string | undefined

  constructor(url: string) {
    super()
    this.#redis = new Redis(url, {
      ...RECONNECT_SOON,
      ...MINIMAL_HANDSHAKE,
      enableOfflineQueue: false,
      socketTimeout: SILENCE_MS,
      // A probe ends with its connection, and is not sent again on the next.
      maxRetriesPerRequest: 0,
    })
    this.#redis.on('error', (error) => this.markDown(error))
    // A proxy whose Redis is down hangs up without an error.
    this.#redis.on('reconnecting', () => this.markDown(new Error('The connection was closed.')))
    this.#probing = setInterval(() => void this.#probe(), PROBE_MS).unref()
  }

  /** Waits for the first answer. A server that is down may come back, but one that refuses us or our jobs is an error. */
  check(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#redis.once('reconnecting', resolve)
      this.#redis.once('ready', () => {
        inspectRedis(this.#redis).then(
          () => resolve(),
          (error: unknown) => (error instanceof UnusableRedisError ? reject(error) : resolve()),
        )
      })
      this.#redis.once('error', (error) => {
        if (isOutage(error) || error.message.startsWith('Socket timeout')) resolve()
        else reject(error)
      })
    })
  }

  close(): void {
    clearInterval(this.#probing)
    this.#redis.disconnect()
  }

  async #probe(): Promise<void> {
    try {
      await (this.up ? tryWrite(this.#redis) : inspectRedis(this.#redis))
      this.#lastRefusal = undefined
      this.markUp()
    } catch (error) {
      // The client's events report a lost connection.
      if (!(error instanceof UnusableRedisError)) return
      if (this.up) this.markDown(error)
      // Redis was already down for another reason. Report the new one to the operator.
      else if (error.message !== this.#lastRefusal) this.emit('down', error)
      this.#lastRefusal = error.message
    }
  }
}
