import type { Logger } from 'pino'
import { jobs } from '../features/index.js'
import { needsOf } from '../infra/queue/definitions.js'
import type { SharedCounter } from '../infra/limits/quotas.js'
import type { Broker } from '../infra/queue/broker.js'
import { CircuitBreaker } from '../infra/database/health/circuit-breaker.js'
import type { Target } from '../infra/database/connect.js'
import { connectDatabase, type Database } from '../infra/database/database.js'
import { startEmbedded } from '../infra/embedded/index.js'
import { migrate } from '../infra/database/migrate.js'
import { RedisMonitor } from '../infra/redis/monitor.js'
import { redisCounter } from '../infra/limits/redis-counter.js'
import type { HealthMonitor } from '../infra/health-monitor.js'
import { checkedDatabase } from './check-database.js'
import { settingFailure, type Settings } from './settings.js'

export type Stop = () => unknown

export interface Storage {
  readonly db: Database
  readonly broker: Broker
  readonly rateCounter?: SharedCounter
  readonly database?: HealthMonitor
  readonly redis?: HealthMonitor
}

/** Connects to the database and to Redis, and migrates the database. Adds each part's closing function to `stops`. */
export async function openStorage(
  settings: Settings,
  log: Logger,
  stops: Stop[],
  hasWorkers = true,
): Promise<Storage> {
  const { databaseUrl, breaker } = await findDatabase(settings, log, stops, hasWorkers)
  const db = connectDatabase(databaseUrl, breaker)
  stops.push(() => db.close())
  await db.sql`SELECT 1`.catch(settingFailure('DATABASE_URL'))
  if (breaker) logChanges(breaker, 'PostgreSQL', log)
  const { redisUrl } = settings
  // Redis is checked first, so that a start which it stops leaves the database fit for the earlier release.
  const onRedis = redisUrl === undefined ? undefined : await openRedis(redisUrl, log, stops)
  const migrations = await migrate(db.sql)
  if (migrations.length > 0) log.info({ migrations }, 'The database was migrated')

  const queues = onRedis
    ? { redisUrl, monitor: onRedis.redis }
    : { monitor: breaker, stream: breaker?.stream }
  return { db, database: breaker, ...onRedis, broker: { databaseUrl, ...queues } }
}

async function openRedis(
  url: string,
  log: Logger,
  stops: Stop[],
): Promise<Pick<Storage, 'redis' | 'rateCounter'>> {
  const [redis, rateCounter] = [new RedisMonitor(url), redisCounter(url)]
  stops.push(() => redis.close(), rateCounter.close)
  logChanges(redis, 'Redis', log)
  await redis.check().catch(settingFailure('REDIS_URL'))
  return { redis, rateCounter: rateCounter.add }
}

/** The embedded database gets no breaker: its one session may rightly be busy for long, as with a backup. */
async function findDatabase(
  { databaseUrl, redisUrl, dataFolder }: Settings,
  log: Logger,
  stops: Stop[],
  hasWorkers: boolean,
): Promise<{ databaseUrl: Target; breaker?: CircuitBreaker }> {
  if (databaseUrl === undefined) {
    const embedded = await startEmbedded(dataFolder)
    stops.push(() => embedded.close())
    return { databaseUrl: embedded.url }
  }
  const needs = needsOf(jobs, hasWorkers && redisUrl === undefined)
  const inspection = await checkedDatabase(databaseUrl, { needs })
  for (const { check, message } of inspection.findings) log.warn({ check }, message)
  const url = { ...inspection.url, use: 'server' } as const
  const breaker = new CircuitBreaker(url)
  stops.push(() => breaker.close())
  return { databaseUrl: url, breaker }
}

function logChanges(monitor: HealthMonitor, server: string, log: Logger): void {
  monitor.on('down', (reason) => log.error({ reason }, `${server} is down`))
  monitor.on('up', () => log.info(`${server} is back`))
}
