import type { JobSchedulerJson } from 'bullmq'
import { type Broker, KEEP_NO_RECORD, openQueue } from './broker.js'
import { MAX_CLAIMED } from './claims.js'
import type { PeriodicJob } from './definitions.js'
import { poll } from './poll.js'

const CHECK_MS = 1_000
/** A scheduler whose next run is this late, or this much too far ahead, is taken to be broken. */
const MAX_DRIFT_MS = 5_000

interface Task {
  readonly name: string
  readonly everyMs: number
  readonly runBatch: (stopping: AbortSignal) => Promise<number>
  state: 'idle' | 'running' | 'failed'
  /** When this process last began it, by `performance.now()`. */
  beganAt: number
}

/**
 * Runs periodic jobs on BullMQ's job schedulers, all in one queue, and returns the function that stops them.
 * Every worker checks the schedulers, restores those that are lost, and runs a job itself while its scheduler is
 * out of reach.
 */
export async function startPeriodicJobs<Context>(
  jobs: readonly PeriodicJob<Context>[],
  batchOf: (job: PeriodicJob<Context>) => Task['runBatch'],
  broker: Broker,
  onError: (error: unknown, name?: string) => void,
): Promise<() => Promise<void>> {
  const stopping = new AbortController()
  const { signal } = stopping
  const tasks = jobs.map((job): Task => {
    const everyMs = job.everySeconds * 1000
    return { name: job.name, everyMs, runBatch: batchOf(job), state: 'idle', beganAt: -Infinity }
  })

  async function perform({ name }: { name: string }): Promise<void> {
    const task = tasks.find((each) => each.name === name)
    if (!task || task.state === 'running') return
    task.state = 'running'
    task.beganAt = performance.now()
    try {
      while (!signal.aborted && (await task.runBatch(signal)) >= MAX_CLAIMED);
      task.state = 'idle'
    } catch (error) {
      task.state = 'failed'
      onError(error, name)
    }
  }
  // The spare slot keeps the queue moving even if every job hangs.
  const options = { name: 'periodic', concurrency: tasks.length + 1 }
  const queue = await openQueue(broker, options, perform, (error) => onError(error))

  const schedule = ({ name, everyMs }: Task): Promise<unknown> =>
    queue.attempt(async (bull) => {
      await bull.removeJobScheduler(name)
      await bull.upsertJobScheduler(name, { every: everyMs }, { data: { name }, opts: KEEP_NO_RECORD })
    })

  async function check(): Promise<number> {
    const schedulers = await queue.attempt((bull) => bull.getJobSchedulers())
    const unscheduled = tasks.filter((task) => !schedulers?.some((each) => isOnTime(task, each)))
    // A worker retries its own failure, or it would stay unready while other workers were given the job.
    const local = tasks.filter((task) => task.state === 'failed' || unscheduled.includes(task))
    const due = local.filter(({ beganAt, everyMs }) => performance.now() - beganAt >= everyMs)
    await queue.performLocally(due, signal)
    if (schedulers) await Promise.all(unscheduled.map(schedule))
    return 0
  }
  const stopChecking = poll(check, onError, { pauseMs: CHECK_MS })

  return async () => {
    stopping.abort()
    await stopChecking()
    await queue.close()
  }
}

function isOnTime({ name, everyMs }: Task, { key, every, next = 0 }: JobSchedulerJson): boolean {
  const dueInMs = next - Date.now()
  return key === name && every === everyMs && dueInMs > -MAX_DRIFT_MS && dueInMs < everyMs + MAX_DRIFT_MS
}
