import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { ErrorCode, Queue, Worker } from 'bullmq'
import type { Pool } from 'pg'
import pLimit from 'p-limit'
import { type Target, urlOf } from '../database/connect.js'
import type { HealthMonitor } from '../health-monitor.js'
import { RECONNECT_SOON } from '../redis/monitor.js'
import { backendOn, openQueuePool } from './postgres-queue.js'

/** Where BullMQ keeps its queues: in Redis if there is one, and otherwise in the database. */
export interface Broker {
  readonly databaseUrl: Target
  readonly redisUrl?: string
  /** Knows whether the server that holds the queues answers. */
  readonly monitor?: HealthMonitor
  /** Makes the sockets to the database. */
  readonly stream?: () => Socket
}

type QueueCommands = Pick<
  Queue,
  'addBulk' | 'getWaitingCount' | 'getJobSchedulers' | 'upsertJobScheduler' | 'removeJobScheduler'
>

/** A BullMQ queue with a worker on it. The worker's jobs and the local ones share one limit of concurrency. */
export interface JobQueue<Item> {
  /** Resolves to undefined if the queue is absent, down, failing or slow. */
  attempt<Result>(command: (queue: QueueCommands) => Promise<Result>): Promise<Result | undefined>
  /** How many more items could begin in this process at once. */
  freeSlots(): number
  /** Performs items in this process. Resolves once all have begun, so that a slow one delays no later batch. */
  performLocally(items: readonly Item[], stopping: AbortSignal): Promise<void>
  /** Waits for the jobs that are running. */
  close(): Promise<void>
}

/** A job's row records its outcome, so BullMQ need neither retry nor keep the job. */
export const KEEP_NO_RECORD = { removeOnComplete: true, removeOnFail: true }
/** A row's claim is what recovers the work of a dead worker, so a job's lock need only outlast the longest job. */
const LOCK_ONCE = { lockDuration: 300_000, skipLockRenewal: true }
/** BullMQ itself would wait for Redis for ever. */
const MAX_WAIT_MS = 2_000
/** A connection with no answer for this long is reopened. A worker's blocking read lasts 10 seconds at most. */
const MAX_REDIS_SILENCE_MS = 12_000
/** An emptied Redis numbers jobs from 1 again, so a lost job's id may be free, or another job's. */
const LOST_JOB: unknown[] = [ErrorCode.JobNotExist, ErrorCode.JobLockNotExist, ErrorCode.JobLockMismatch]

export async function openQueue<Item>(
  broker: Broker,
  { name, concurrency }: { name: string; concurrency: number },
  perform: (item: Item) => Promise<void>,
  onError: (error: unknown, item?: Item) => void,
): Promise<JobQueue<Item>> {
  const limit = pLimit(concurrency)
  const run = (item: Item): Promise<void> => perform(item).catch((error: unknown) => onError(error, item))
  const isUp = (): boolean => broker.monitor?.up ?? true
  // The health monitor logs an outage once; do not log each failed call.
  const report = (error: unknown): undefined => {
    if (isUp() && !isLostJob(error)) onError(error)
  }
  const bull = await connect(broker, name, concurrency, ({ data }) => limit(run, data as Item))
  bull?.queue.on('error', report)
  bull?.worker.on('error', report)
  if (bull?.pool) await bull.queue.waitUntilReady()
  bull?.worker.run().catch(onError)

  /** With a limit of one, a task begins only when all earlier ones have ended. */
  const drain = (): Promise<void> => {
    limit.concurrency = 1
    return limit(() => undefined)
  }
  return {
    attempt: async (command) =>
      bull && isUp() ? Promise.race([command(bull.queue).catch(report), timeout()]) : undefined,
    freeSlots: () => Math.max(0, limit.concurrency - limit.activeCount - limit.pendingCount),
    performLocally(items, stopping) {
      for (const item of items) void limit(() => (stopping.aborted ? undefined : run(item)))
      return limit(() => undefined)
    },
    async close() {
      await Promise.race([bull && disconnect(bull, !isUp()).catch(report), drain().then(timeout)])
      await drain()
    },
  }
}

async function disconnect({ worker, queue, pool }: BullClients, force: boolean): Promise<void> {
  try {
    await worker.close(force)
    await queue.close()
  } finally {
    await pool?.end()
  }
}

/** The job was done, and only the queue's record of it is gone. */
function isLostJob(error: unknown): boolean {
  return error instanceof Error && 'code' in error && LOST_JOB.includes(error.code)
}

function timeout(): Promise<undefined> {
  return sleep(MAX_WAIT_MS, undefined, { ref: false })
}

interface BullClients {
  queue: QueueCommands & Pick<Queue, 'waitUntilReady' | 'close'> & NodeJS.EventEmitter
  worker: Pick<Worker, 'run' | 'close'> & NodeJS.EventEmitter
  pool?: Pool
}

/** Null if there is neither Redis nor a schema for BullMQ. */
async function connect(
  { databaseUrl, redisUrl, stream }: Broker,
  name: string,
  concurrency: number,
  perform: (job: { data: unknown }) => Promise<void>,
): Promise<BullClients | null> {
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
