import { Redis } from 'ioredis'
import type { SharedCounter } from './quotas.js'

/** No request waits longer than this for Redis, and after one has, none waits for a while. */
const PATIENCE_MS = 250
const REST_MS = 5_000

const COUNT = `
  local count = redis.call('INCRBY', KEYS[1], ARGV[2])
  if count == tonumber(ARGV[2]) then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
  return count`

/** Counts in Redis. It never fails and never queues, since play must go on when Redis is down. */
export function redisCounter(
  url: string,
  commandTimeout = PATIENCE_MS,
): { add: SharedCounter; close: () => Promise<void> } {
  const redis = new Redis(url, { enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout })
  // The client reconnects by itself, and a `RedisWatch` reports the outage.
  redis.on('error', () => undefined)
  let restUntil = 0
  return {
    async add(key, keepSeconds, uses = 1) {
      if (redis.status !== 'ready' || performance.now() < restUntil) return null
      try {
        return Number(await redis.eval(COUNT, 1, `makler:rate:${key}`, keepSeconds, uses))
      } catch {
        restUntil = performance.now() + REST_MS
        return null
      }
    },
    close: () => Promise.resolve(redis.disconnect()),
  }
}
