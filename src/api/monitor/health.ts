import type { Watch } from '../../store/watch.js'

/** What a process knows of itself without asking anyone. */
export interface Health {
  draining: boolean
  /** None for the embedded database, which lives and dies with the process. */
  readonly database?: Watch
  readonly redis?: Watch
}

export interface Readiness {
  readonly status: 'ok' | 'draining' | 'unavailable'
  readonly database: 'up' | 'down'
  readonly redis?: 'up' | 'down'
}

/** Redis is reported but not required, since play and work go on without it. */
export function readinessOf({ draining, database, redis }: Health): Readiness {
  const hasDatabase = database?.up ?? true
  return {
    status: draining ? 'draining' : hasDatabase ? 'ok' : 'unavailable',
    database: hasDatabase ? 'up' : 'down',
    redis: redis && (redis.up ? 'up' : 'down'),
  }
}
