import { Redis } from 'ioredis'
import type { SharedCounter } from './quotas.js'

/** A request waits this long for Redis at most. After a timeout, Redis is skipped for a while. */
const TIMEOUT_MS = 250
const BACK_OFF_MS = 5_000

const COUNT = `
  local count = redis.call('INCRBY', KEYS[1], ARGV[2])
  if count == tonumber(ARGV[2]) then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
  return count`

/** Counts in Redis. It never fails and never queues, since play must go on when Redis is down. */
export function redisCounter(
  url: string,
  commandTimeout = TIMEOUT_MS,
): { add: SharedCounter; close: () => Promise<void> } {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout,
  })
  // The client reconnects by itself, and the Redis monitor reports the outage.
  redis.on('error', () => undefined)
  let skipUntil = 0
  return {
    async add(key, keepSeconds, uses = 1) {
      if (redis.status !== 'ready' || performance.now() < skipUntil) return null
      try {
        return Number(await redis.eval(COUNT, 1, `makler:rate:${key}`, keepSeconds, uses))
      } catch {
        skipUntil = performance.now() + BACK_OFF_MS
        return null
      }
    },
    close: () => Promise.resolve(redis.disconnect()),
  }
}
