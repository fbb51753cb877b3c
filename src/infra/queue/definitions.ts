import type { Needs } from '../database/preflight/budget.js'

/*
 * The three kinds of background work. What is due is recorded in PostgreSQL alone, so any run may be lost or
 * repeated without harm.
 */

interface PolledJob<Context> {
  /** Arranges for `wake` to be called when there may be new work, and returns the function that ends this. */
  onWork?(context: Context, wake: () => void): () => void
}

/** Items that are claimed from a table and shared among the workers through a queue of their own. */
export interface QueueJob<Context, Item = unknown> extends PolledJob<Context> {
  readonly kind: 'queue'
  readonly name: string
  readonly concurrency: number
  /** Whether an item waits for an outside server. If so, items that hang do not count against readiness. */
  readonly external?: boolean
  /** A worker performs as many as it has room for itself, and queues only the rest, which saves a trip for each. */
  readonly prefersLocal?: boolean
  /** Claims a batch of due items. An item that is then not performed falls due again. */
  claim(context: Context): Promise<Item[]>
  perform(context: Context, item: Item): Promise<void>
}

interface BatchJob<Context> {
  readonly name: string
  /** Its failures are only logged, and do not count against readiness. */
  readonly optional?: boolean
  /** Does one batch and returns its size. After a batch of `MAX_CLAIMED`, the next begins at once. */
  run(context: Context, stopping: AbortSignal): Promise<number>
}

/** Run at an interval by whichever worker BullMQ's scheduler picks. */
export interface PeriodicJob<Context> extends BatchJob<Context> {
  readonly kind: 'periodic'
  readonly everySeconds: number
}

/** Run over and over by every worker. */
export interface LoopJob<Context> extends BatchJob<Context>, PolledJob<Context> {
  readonly kind: 'loop'
  /** Only the worker that holds a leader lock runs it. */
  readonly leaderOnly?: boolean
  isEnabled?(context: Context): boolean
}

export type JobDefinition<Context> = QueueJob<Context> | PeriodicJob<Context> | LoopJob<Context>

/** The database connections that these jobs take. All periodic jobs share one queue. */
export function needsOf(jobs: readonly JobDefinition<never>[], queuesOnDatabase: boolean): Needs {
  const queues = new Set(
    jobs.filter(({ kind }) => kind !== 'loop').map((job) => (job.kind === 'queue' ? job : job.kind)),
  )
  return {
    queues: queuesOnDatabase ? queues.size : 0,
    leaderLocks: jobs.filter((job) => job.kind === 'loop' && job.leaderOnly).length,
  }
}
