import type { Logger } from 'pino'
import { openLeaderLock } from '../database/leader-lock.js'
import { type Broker, KEEP_NO_RECORD, openQueue } from './broker.js'
import { MAX_CLAIMED } from './claims.js'
import type { JobDefinition, LoopJob, PeriodicJob, QueueJob } from './definitions.js'
import { LoopMonitor } from './loop-monitor.js'
import { startPeriodicJobs } from './periodic.js'
import { poll } from './poll.js'

type Stop = () => Promise<unknown>

/** In a longer queue, claims would expire while they wait, and the same items would be added again and again. */
const MAX_WAITING = 5 * MAX_CLAIMED

/** Starts the jobs, and returns the function that stops them and waits for those that are running. */
export async function startWorkers<Context extends { readonly log: Logger }>(
  jobs: readonly JobDefinition<Context>[],
  context: Context,
  broker: Broker,
  loops = new LoopMonitor(context.log),
): Promise<Stop> {
  const reporter =
    (queue: string) =>
    (err: unknown, job?: unknown): void =>
      context.log.error({ err, queue, job }, 'Background work failed')

  function batchOf(job: PeriodicJob<Context> | LoopJob<Context>): (stopping: AbortSignal) => Promise<number> {
    const run = (stopping: AbortSignal): Promise<number> => job.run(context, stopping)
    return job.optional ? run : loops.watch(job.name, run)
  }

  function startLoop(job: LoopJob<Context>): Stop {
    const lock = job.leaderOnly ? openLeaderLock(broker.databaseUrl, job.name) : undefined
    const run = batchOf(job)
    const stop = poll(
      async (stopping) => (!lock || (await lock.tryAcquire()) ? run(stopping) : 0),
      reporter(job.name),
      { onWork: (wake) => job.onWork?.(context, wake) },
    )
    // Releasing the lock also ends its query if the database hangs.
    return () => Promise.all([lock?.release(), stop()])
  }

  async function startQueue(job: QueueJob<Context>): Promise<Stop> {
    const { name } = job
    const report = reporter(name)
    // An item that fails has ended, so one broken game is not a stall.
    const perform = (item: unknown): Promise<void> =>
      job.perform(context, item).catch((error: unknown) => report(error, item))
    const watched = job.external ? perform : loops.watch(`${name} jobs`, perform)
    const queue = await openQueue(broker, job, watched, report)

    let mayBeFull = false
    async function feed(stopping: AbortSignal): Promise<number> {
      mayBeFull &&= ((await queue.attempt((bull) => bull.getWaitingCount())) ?? 0) >= MAX_WAITING
      if (mayBeFull) return 0
      const items = await job.claim(context)
      if (items.length === 0) return 0
      mayBeFull = items.length >= MAX_CLAIMED / 2
      // `performLocally` takes a slot of its own, to tell when the items have begun.
      const own = job.prefersLocal ? items.slice(0, Math.max(0, queue.freeSlots() - 1)) : []
      if (own.length > 0) await queue.performLocally(own, stopping)
      const rest = items.slice(own.length)
      const bulk = rest.map((data) => ({ name, data, opts: KEEP_NO_RECORD }))
      if (rest.length > 0 && !(await queue.attempt((bull) => bull.addBulk(bulk))))
        await queue.performLocally(rest, stopping)
      return items.length
    }
    const stopFeeding = poll(loops.watch(name, feed), report, {
      onWork: (wake) => job.onWork?.(context, wake),
    })
    return () => stopFeeding().then(() => queue.close())
  }

  const stops: Stop[] = []
  for (const job of jobs) {
    if (job.kind === 'queue') stops.push(await startQueue(job))
    else if (job.kind === 'loop' && (job.isEnabled?.(context) ?? true)) stops.push(startLoop(job))
  }
  const periodic = jobs.filter((job) => job.kind === 'periodic')
  if (periodic.length > 0)
    stops.push(await startPeriodicJobs(periodic, batchOf, broker, reporter('periodic')))
  return () => Promise.all(stops.map((stop) => stop()))
}
