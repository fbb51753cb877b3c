import { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import { pino } from 'pino'
import { expect, it, onTestFinished, vi } from 'vitest'
import { urlOf } from '../../../src/infra/database/connect.js'
import { openQueue } from '../../../src/infra/queue/broker.js'
import { MAX_CLAIMED } from '../../../src/infra/queue/claims.js'
import { needsOf } from '../../../src/infra/queue/definitions.js'
import { LoopMonitor } from '../../../src/infra/queue/loop-monitor.js'
import { startWorkers } from '../../../src/infra/queue/workers.js'
import { describeWithServices, freshDatabase, freshRedis } from '../../support/services.js'

const PATIENTLY = { timeout: 60_000, interval: 50 }
const log = pino({ level: 'silent' })

/** A worker with one periodic job, whose batches are calls of `run`. */
async function start(broker, everySeconds = 0.1, run = vi.fn(async () => 0), loops = new LoopMonitor(log)) {
  const job = { kind: 'periodic', name: 'tick', everySeconds, run } as const
  onTestFinished(await startWorkers([job], { log }, broker, loops))
  return run
}

async function runsAgain(run, times = 2) {
  const wanted = run.mock.calls.length + times
  await vi.waitFor(() => expect(run.mock.calls.length).toBeGreaterThanOrEqual(wanted), PATIENTLY)
}

/** A worker's own fallback would run the job too, so this shows that BullMQ is what runs it. */
const scheduledRuns = async (queue: Queue) => (await queue.getJobScheduler('tick'))?.iterationCount ?? 0

/** Whether BullMQ has stored the next run of the hourly job. */
async function isScheduled(databaseUrl) {
  const queue = await openQueue({ databaseUrl }, { name: 'periodic', concurrency: 1 }, vi.fn(), vi.fn())
  const scheduler = await queue.attempt((bull) => bull.getJobScheduler('tick'))
  await queue.close()
  return scheduler?.next > Date.now()
}

async function onRedis() {
  const broker = { databaseUrl: await freshDatabase(), redisUrl: await freshRedis() }
  const redis = new Redis(broker.redisUrl)
  const queue = new Queue('periodic', { prefix: 'makler', connection: redis })
  onTestFinished(async () => void (await queue.close(), await redis.quit()))
  return { broker, redis, queue }
}

describeWithServices('a periodic job', () => {
  it('runs on a scheduler in Redis, which is restored when Redis is emptied', async () => {
    const { broker, redis, queue } = await onRedis()
    const run = await start(broker)
    await expect.poll(() => scheduledRuns(queue), PATIENTLY).toBeGreaterThan(2)
    await redis.flushall()
    await runsAgain(run)
    await expect.poll(() => scheduledRuns(queue), PATIENTLY).toBeGreaterThan(2)
  })

  it('runs on a scheduler in PostgreSQL, and is not run early by a worker that starts later', async () => {
    const broker = { databaseUrl: await freshDatabase() }
    const first = await start(broker, 3600)
    await vi.waitFor(() => expect(first).toHaveBeenCalled(), PATIENTLY)
    // The fast job marks time: it runs only after the second worker has checked the schedulers.
    const [hourly, fast] = [vi.fn(async () => 0), vi.fn(async () => 0)]
    const jobs = [
      { kind: 'periodic', name: 'tick', everySeconds: 3600, run: hourly },
      { kind: 'periodic', name: 'fast', everySeconds: 0.1, run: fast },
    ] as const
    await vi.waitUntil(() => isScheduled(broker.databaseUrl), PATIENTLY)
    onTestFinished(await startWorkers(jobs, { log }, broker))
    await runsAgain(fast)
    expect(hourly).not.toHaveBeenCalled()
  })

  it('runs while Redis is down', async () => {
    const { broker, queue } = await onRedis()
    await runsAgain(await start({ ...broker, monitor: { up: false } }))
    expect(await scheduledRuns(queue)).toBe(0)
  })
})

/** As for a role that may not create BullMQ's tables. Nothing connects to this URL. */
const withoutQueues = { databaseUrl: { ...urlOf('postgres://127.0.0.1/unused'), queueSchema: null } }

it('a periodic job runs without any queue', async () => {
  await runsAgain(await start(withoutQueues))
})

it('a full batch is followed by the next at once', async () => {
  const run = vi.fn(async () => 0).mockResolvedValueOnce(MAX_CLAIMED)
  await start(withoutQueues, 3600, run)
  await vi.waitFor(() => expect(run).toHaveBeenCalledTimes(2), PATIENTLY)
})

it('a periodic job that keeps failing counts as stalled, until it succeeds', async () => {
  const { setInterval } = globalThis
  const faster = vi.spyOn(globalThis, 'setInterval').mockImplementationOnce((tick) => setInterval(tick, 10))
  const loops = new LoopMonitor(log)
  onTestFinished(loops.start())
  faster.mockRestore()
  const run = await start(withoutQueues, 0.1, vi.fn().mockRejectedValue(new Error('No room')), loops)
  await expect.poll(() => loops.stalled, PATIENTLY).toEqual(['tick'])
  run.mockResolvedValue(0)
  await expect.poll(() => loops.stalled, PATIENTLY).toEqual([])
})

it('periodic jobs share the connections of one queue', () => {
  const jobs = ['queue', 'queue', 'periodic', 'periodic', 'loop'].map((kind) => ({ kind, leaderOnly: true }))
  expect(needsOf(jobs as never, true)).toEqual({ queues: 3, leaderLocks: 1 })
  expect(needsOf(jobs as never, false)).toEqual({ queues: 0, leaderLocks: 1 })
})
