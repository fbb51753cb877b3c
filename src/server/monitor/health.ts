import type { HealthMonitor } from '../../infra/health-monitor.js'

/** The state of a process, which can be read without a query. */
export interface Health {
  draining: boolean
  /** The database is up while it answers and accepts writes. */
  readonly database?: Pick<HealthMonitor, 'up'>
  readonly redis?: HealthMonitor
  readonly loops?: { readonly stalled: readonly string[] }
}

export interface Readiness {
  readonly status: 'ok' | 'draining' | 'unavailable'
  readonly database: 'up' | 'down'
  readonly redis?: 'up' | 'down'
  /** The worker's loops that have stalled or keep failing, if there are any. */
  readonly stalled?: readonly string[]
}

/** Redis is reported but not required, since play and work go on without it. */
export function readinessOf({ draining, database, redis, loops }: Health): Readiness {
  const hasDatabase = database?.up ?? true
  const stalled = loops?.stalled.length ? loops.stalled : undefined
  return {
    status: draining ? 'draining' : hasDatabase && !stalled ? 'ok' : 'unavailable',
    database: hasDatabase ? 'up' : 'down',
    redis: redis && (redis.up ? 'up' : 'down'),
    stalled,
  }
}
