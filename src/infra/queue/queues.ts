import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrorCode, Queue, Worker } from 'bullmq'
import type { Pool } from 'pg'
import { CLAIMED_AT_ONCE } from '../../features/games/store/claims.js'
import { type Target, urlOf } from '../database/connect.js'
import { RECONNECT_SOON } from '../redis/monitor.js'
import type { HealthMonitor } from '../health-monitor.js'
import type { JobDefinition } from '../../server/jobs.js'
import { Hands } from './limiter.js'
import { backendOn, openQueuePool } from './postgres-queue.js'

/** BullMQ runs on Redis if there is one, and else on the database. */
export interface Broker {
  readonly databaseUrl: Target
  readonly redisUrl?: string
  /** Knows whether the one that it runs on answers. */
  readonly watch?: HealthMonitor
  /** Makes the sockets to the database. */
  readonly stream?: () => Socket
}

export interface JobQueue<Job> {
  /** Jobs that the queue does not take are done in this process. */
  add(jobs: readonly Job[], stopping: AbortSignal): Promise<void>
  /** Claims would run out in a queue this long, and the same work would be added again and again. */
  isCrowded(): Promise<boolean>
  /** Waits for the jobs that are running. */
  close(): Promise<void>
}

/** A job's row remembers what became of it, so BullMQ need neither retry nor keep it. */
const FORGET = { removeOnComplete: true, removeOnFail: true }
/** A row's claim is what saves the work of a dead worker, so a job's lock need only outlast the longest job. */
const LOCK_ONCE = { lockDuration: 300_000, skipLockRenewal: true }
/** BullMQ itself would wait for Redis for ever. */
const PATIENCE_MS = 2_000
/** A connection that owes an answer for this long is made anew. A worker's blocking read lasts 10 seconds at most. */
const MAX_REDIS_SILENCE_MS = 12_000
const CROWD = 5 * CLAIMED_AT_ONCE
/** An emptied Redis numbers jobs anew, so a lost job's id may be free, or another job's. */
const LOST_JOB: unknown[] = [ErrorCode.JobNotExist, ErrorCode.JobLockNotExist, ErrorCode.JobLockMismatch]

/** A chore's queue, with a worker on it. */
export async function openQueue<Job>(
  broker: Broker,
  definition: JobDefinition<Job>,
  onError: (error: unknown, job?: Job) => void,
): Promise<JobQueue<Job>> {
  const hands = new Hands<Job>(definition.concurrency, (job) =>
    definition.perform(job).catch((error: unknown) => onError(error, job)),
  )
  const ends = await connect(broker, definition, ({ data }) => hands.perform(data as Job))
  if (ends === null) {
    return {
      add: (jobs, stopping) => hands.begin(jobs, stopping),
      isCrowded: () => Promise.resolve(false),
      close: () => hands.finish(),
    }
  }
  const { queue, worker, pool } = ends
  const isUp = (): boolean => broker.watch?.up ?? true
  /** An outage is told of once, by the watch. */
  const report = (error: unknown): undefined => {
    if (isUp() && !isLostJob(error)) onError(error)
  }
  queue.on('error', report)
  worker.on('error', report)
  if (pool) await queue.waitUntilReady()
  worker.run().catch(onError)

  /** Undefined if the queue fails or is slow. */
  const attempt = async <Result>(ask: () => Promise<Result>): Promise<Result | undefined> =>
    isUp() ? Promise.race([ask().catch(report), patience()]) : undefined
  let mayBeCrowded = false

  return {
    async add(jobs, stopping) {
      if (jobs.length === 0) return
      mayBeCrowded = jobs.length >= CLAIMED_AT_ONCE / 2
      const bulk = jobs.map((data) => ({ name: definition.name, data, opts: FORGET }))
      if (!(await attempt(() => queue.addBulk(bulk)))) await hands.begin(jobs, stopping)
    },
    async isCrowded() {
      mayBeCrowded &&= ((await attempt(() => queue.getWaitingCount())) ?? 0) >= CROWD
      return mayBeCrowded
    },
    async close() {
      const closed = worker
        .close(!isUp())
        .then(() => queue.close())
        .finally(() => pool?.end())
      await Promise.race([closed.catch(report), hands.finish().then(patience)])
      await hands.finish()
    },
  }
}

/** The job was done, and only the queue's record of it is gone. */
function isLostJob(error: unknown): boolean {
  return error instanceof Error && 'code' in error && LOST_JOB.includes(error.code)
}

function patience(): Promise<undefined> {
  return sleep(PATIENCE_MS, undefined, { ref: false })
}

interface Ends {
  queue: Pick<Queue, 'addBulk' | 'getWaitingCount' | 'waitUntilReady' | 'close'> & NodeJS.EventEmitter
  worker: Pick<Worker, 'run' | 'close'> & NodeJS.EventEmitter
  pool?: Pool
}

/** Null if there is neither Redis nor a schema for BullMQ. */
async function connect<Job>(
  { databaseUrl, redisUrl, stream }: Broker,
  { name, concurrency }: JobDefinition<Job>,
  perform: (job: { data: unknown }) => Promise<void>,
): Promise<Ends | null> {
  const working = { concurrency, autorun: false, runRetryDelay: 1_000, ...LOCK_ONCE }
  if (redisUrl !== undefined) {
    const shared = {
      prefix: 'makler',
      connection: { url: redisUrl, socketTimeout: MAX_REDIS_SILENCE_MS, ...RECONNECT_SOON },
    }
    return { queue: new Queue(name, shared), worker: new Worker(name, perform, { ...shared, ...working }) }
  }
  const url = urlOf(databaseUrl)
  if (url.queueSchema === null) return null
  const pool = await openQueuePool(url, url.queueSchema, stream)
  const backend = backendOn(pool, url.queueSchema)
  return {
    queue: new Queue(name, { connection: pool }, backend),
    worker: new Worker(name, perform, { connection: pool, ...working }, backend),
    pool,
  }
}
