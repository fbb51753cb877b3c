import { Redis } from 'ioredis'

/** BullMQ's own minimum. */
const MIN_MAJOR_VERSION = 5
const MAX_WAIT_MS = 5_000

/** A server that is no Redis hangs up after the first command. Writing a second could fail, and hide its answer. */
export const MINIMAL_HANDSHAKE = { disableClientInfo: true, maintNotifications: 'disabled' } as const

/** Like BullMQ's scripts, this takes keys of two hash slots and writes. Its key never exists, so nothing changes. */
const TRIAL_WRITE = `return redis.call('SET', KEYS[1], '', 'XX')`

const CLUSTER = 'Redis is in cluster mode, which Makler does not support. Use a standalone Redis.'

/** Explanations of a refused write, by Redis's error code, which older versions put after the script's name. */
const WRITE_REFUSALS: readonly (readonly [RegExp, string])[] = [
  [/\b(CROSSSLOT|MOVED|CLUSTERDOWN)\b/, CLUSTER],
  [/\b(READONLY|MASTERDOWN)\b/, 'Redis is a read-only replica. Use the address of its primary.'],
  [/\bOOM\b/, 'Redis is full: its memory is at maxmemory. Raise that, or remove keys.'],
  [/\bMISCONF\b/, 'Redis takes no writes because it cannot save to its disk, which may be full.'],
  [/\bNOREPLICAS\b/, 'Redis takes no writes because it has fewer replicas than min-replicas-to-write.'],
]

/** Redis answers, but cannot carry jobs. The message says why, and what to do. */
export class UnusableRedisError extends Error {
  override readonly name = 'UnusableRedisError'
}

/**
 * Connects once, changes nothing, and gives Redis's version and any advice.
 * Throws if Redis cannot be reached or cannot carry jobs.
 */
export async function checkRedis(url: string): Promise<{ version: string; warnings: string[] }> {
  const redis = new Redis(url, {
    ...MINIMAL_HANDSHAKE,
    enableReadyCheck: false,
    retryStrategy: null,
    connectTimeout: MAX_WAIT_MS,
    socketTimeout: MAX_WAIT_MS,
  })
  try {
    // A failed command says only that the connection closed, and the event says why.
    const failed = new Promise<never>((_, reject) => redis.on('error', reject))
    return await Promise.race([failed, inspectRedis(redis)])
  } catch (error) {
    if (!/\bRESP\b|Protocol error/.test(String(error))) throw error
    throw new UnusableRedisError('Something other than Redis answers there. Check the host and port.')
  } finally {
    redis.disconnect()
  }
}

/** Does what `checkRedis` does, on an existing client. */
export async function inspectRedis(redis: Redis): Promise<{ version: string; warnings: string[] }> {
  const info = await redis.info().catch(explainRefusal)
  const field = (name: string): string => new RegExp(`^${name}:(.*)`, 'm').exec(info)?.[1] ?? ''
  const version = field('redis_version')
  if (parseInt(version) < MIN_MAJOR_VERSION)
    throw new UnusableRedisError(`Redis ${version} is too old. Upgrade it to 6.2 or later.`)
  if (field('cluster_enabled') === '1') throw new UnusableRedisError(CLUSTER)
  if (field('(?:redis|server)_mode') === 'sentinel')
    throw new UnusableRedisError('This is a Redis Sentinel. Use the address of the primary that it watches.')
  await tryWrite(redis)

  const policy = field('maxmemory_policy')
  const eviction =
    `Redis has the eviction policy ${policy}, so a job may be dropped and done late. ` +
    'Set maxmemory-policy to noeviction.'
  return { version, warnings: ['', 'noeviction'].includes(policy) ? [] : [eviction] }
}

export async function tryWrite(redis: Redis): Promise<void> {
  await redis.eval(TRIAL_WRITE, 2, 'makler:check:a', 'makler:check:b').catch(explainRefusal)
}

function explainRefusal(error: Error): never {
  if (error.name !== 'ReplyError') throw error
  const known = WRITE_REFUSALS.find(([word]) => word.test(error.message))?.[1]
  const reply = error.message.replace(/, with args beginning with.*/s, '')
  throw new UnusableRedisError(known ?? `Redis refuses a command that the job queues need: ${reply}`)
}
