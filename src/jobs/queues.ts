import { createPostgresBackend, Queue, Worker } from 'bullmq'
import { Redis } from 'ioredis'
import { poolConfig } from '../store/connect.js'
import type { Chore } from './chores.js'

/** BullMQ runs on Redis if there is one, and else on the database. */
export interface Broker {
  readonly databaseUrl: string
  readonly redisUrl?: string
}

export interface JobQueue<Job> {
  add(jobs: readonly Job[]): Promise<void>
  /** Waits for the jobs that are running. */
  close(): Promise<void>
}

/** A job's row remembers what became of it, so BullMQ need neither retry nor keep it. */
const FORGET = { removeOnComplete: true, removeOnFail: true }

/** A chore's queue, with a worker on it. */
export async function openQueue<Job>(
  broker: Broker,
  chore: Chore<Job>,
  onError: (error: unknown) => void,
): Promise<JobQueue<Job>> {
  const perform = ({ data }: { data: unknown }): Promise<void> => chore.perform(data as Job).catch(onError)
  const { queue, worker } = connect(broker, chore, perform)
  queue.on('error', onError)
  worker.on('error', onError)
  await queue.waitUntilReady()
  worker.run().catch(onError)
  return {
    async add(jobs) {
      if (jobs.length > 0) await queue.addBulk(jobs.map((data) => ({ name: chore.name, data, opts: FORGET })))
    },
    async close() {
      await worker.close()
      await queue.close()
    },
  }
}

interface Ends {
  queue: Pick<Queue, 'addBulk' | 'waitUntilReady' | 'close'> & NodeJS.EventEmitter
  worker: Pick<Worker, 'run' | 'close'> & NodeJS.EventEmitter
}

function connect<Job>(
  { databaseUrl, redisUrl }: Broker,
  { name, concurrency }: Chore<Job>,
  perform: (job: { data: unknown }) => Promise<void>,
): Ends {
  const working = { concurrency, autorun: false }
  if (redisUrl !== undefined) {
    const shared = { prefix: 'makler', connection: { url: redisUrl } }
    return { queue: new Queue(name, shared), worker: new Worker(name, perform, { ...shared, ...working }) }
  }
  const shared = { connection: { ...poolConfig(databaseUrl), max: 3, migrate: true } }
  return {
    queue: new Queue(name, shared, createPostgresBackend),
    worker: new Worker(name, perform, { ...shared, ...working }, createPostgresBackend),
  }
}

/** Fails if Redis does not answer. BullMQ itself would wait for it for ever. */
export async function checkRedis(url: string): Promise<void> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: () => null })
  const failure = new Promise<never>((_, reject) => redis.on('error', reject))
  try {
    await Promise.race([failure, redis.connect()])
  } finally {
    redis.disconnect()
  }
}
