import { setTimeout as sleep } from 'node:timers/promises'
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client'
import type { Games } from '../../features/games/games.js'
import { deliveryFailures } from '../../features/notifications/report-failure.js'
import { type Backlog, readBacklog } from '../../features/admin/backlog.js'
import { errorsByCode } from '../../api/faults.js'
import type { Health } from './health.js'

const MOVE_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5]
/** `/metrics` needs no token, so the database is queried at most this often. */
const CACHE_MS = 2_000
const MAX_WAIT_MS = 2_000

/** One process's figures for Prometheus. They need no token, so no label names a game, a user or an address. */
export class Metrics {
  private readonly registry = new Registry()
  readonly contentType = this.registry.contentType
  private backlog: Promise<Backlog[]> = Promise.resolve([])
  private staleAt = 0

  constructor(
    private readonly games: Games,
    private readonly health: Health,
  ) {
    collectDefaultMetrics({ register: this.registry })
    this.registry.registerMetric(deliveryFailures)
    this.registry.registerMetric(errorsByCode)
    this.measureMoves()
    this.measureServer('makler_database_up', 'PostgreSQL', () => health.database?.up ?? true)
    if (health.redis) this.measureServer('makler_redis_up', 'Redis', () => health.redis?.up ?? false)
    this.measureQueues('makler_queue_depth', 'Work that is due and not done.', 'depth')
    this.measureQueues('makler_queue_lag_seconds', 'How long the oldest due work has waited.', 'lagSeconds')
    this.measureQueues('makler_outbox_lag_seconds', 'The age of the oldest notice.', 'lagSeconds', 'outbox')
    this.measureQueues('makler_overdue_deadlines', 'Open decisions whose time is up.', 'overdue', 'deadlines')
  }

  read(): Promise<string> {
    return this.registry.metrics()
  }

  private measureMoves(): void {
    const registers = [this.registry]
    const duration = new Histogram({
      name: 'makler_move_duration_seconds',
      help: 'The time to decide and commit a move, with the automatic moves that follow it.',
      buckets: MOVE_BUCKETS,
      registers,
    })
    const made = new Counter({
      name: 'makler_moves_total',
      help: 'Moves committed by this process.',
      labelNames: ['source'],
      registers,
    })
    this.games.onMoves = (seconds, moves) => {
      duration.observe(seconds)
      for (const { source } of moves) made.inc({ source })
    }
  }

  private measureServer(name: string, server: string, isUp: () => boolean): void {
    const gauge: Gauge = new Gauge({
      name,
      help: `Whether ${server} answers this process.`,
      registers: [this.registry],
      collect: () => gauge.set(Number(isUp())),
    })
  }

  /** A figure that cannot be read is left out, since a zero would say that all is well. */
  private measureQueues(
    name: string,
    help: string,
    figure: Exclude<keyof Backlog, 'queue'>,
    only?: Backlog['queue'],
  ): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      labelNames: only ? [] : ['queue'],
      registers: [this.registry],
      collect: async () => {
        const queues = await Promise.race([this.readBacklog(), sleep(MAX_WAIT_MS, [], { ref: false })])
        gauge.reset()
        gauge.remove({})
        for (const { queue, [figure]: value } of queues) {
          if (!only) gauge.set({ queue }, value)
          else if (queue === only) gauge.set(value)
        }
      },
    })
  }

  private readBacklog(): Promise<Backlog[]> {
    if (this.health.database?.up === false) return Promise.resolve([])
    if (performance.now() < this.staleAt) return this.backlog
    this.staleAt = Infinity
    this.backlog = readBacklog(this.games.db.sql, this.games.clock())
      .catch(() => [])
      .finally(() => (this.staleAt = performance.now() + CACHE_MS))
    return this.backlog
  }
}
