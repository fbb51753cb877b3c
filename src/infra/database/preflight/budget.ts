import type pg from 'pg'
import { openPlainClient } from '../connection/pg-client.js'
import type { DatabaseUrl } from '../connection/url.js'

/** What a process does, as far as its connections go. */
export interface Needs {
  /** How many queues it runs on the database. Only a worker without Redis runs any. */
  readonly queues: number
  readonly leaderLocks: number
}

export interface ConnectionLimit {
  readonly free: number
  /** Describes the tightest limit. */
  readonly limit: string
}

/** The circuit breaker's probe, and `LISTEN`. */
const SINGLE_CONNECTIONS = 2
const MIN_POOL_SIZE = 2
/** A pooler with no connection to spare makes a client wait, and does not refuse it. */
const MAX_POOLER_WAIT_SECONDS = 3

/** One connection listens, and the rest serve the queue and its worker. */
export function queuePoolSize(poolSize: number): number {
  return 1 + Math.ceil(poolSize / 4)
}

/** The most that a process opens, with one pool for `postgres` and one for Prisma. */
export function connectionsAt(poolSize: number, { queues, leaderLocks }: Needs): number {
  return SINGLE_CONNECTIONS + leaderLocks + 2 * poolSize + queues * queuePoolSize(poolSize)
}

export function fewestConnections({ poolSize }: DatabaseUrl, needs: Needs): number {
  return connectionsAt(Math.min(poolSize, MIN_POOL_SIZE), needs)
}

export function largestPoolSize({ poolSize }: DatabaseUrl, needs: Needs, free: number): number {
  let size = poolSize
  while (size > MIN_POOL_SIZE && connectionsAt(size, needs) > free) size--
  return size
}

/**
 * How many connections PostgreSQL still allows. Those that only run this check count as free, since they are about to
 * close.
 */
export async function serverConnectionLimit(client: pg.Client): Promise<ConnectionLimit> {
  const { rows } = await client.query<ConnectionLimit>(`
    WITH open AS (
      SELECT usename, datname FROM pg_stat_activity
      WHERE datid IS NOT NULL AND usesysid IS NOT NULL AND application_name IS DISTINCT FROM 'makler check'
    ), limits (name, most, used) AS (
      SELECT format('the CONNECTION LIMIT of the role %I', rolname), rolconnlimit,
        (SELECT count(*) FROM open WHERE usename = session_user)
      FROM pg_roles WHERE rolname = session_user AND NOT rolsuper
      UNION ALL
      SELECT format('the CONNECTION LIMIT of the database %I', datname), datconnlimit,
        (SELECT count(*) FROM open WHERE datname = current_database())
      FROM pg_database WHERE datname = current_database() AND NOT current_setting('is_superuser')::bool
      UNION ALL
      SELECT 'the server''s max_connections, less those reserved,', current_setting('max_connections')::int -
        CASE WHEN current_setting('is_superuser')::bool THEN 0
          ELSE current_setting('superuser_reserved_connections')::int
            + coalesce(current_setting('reserved_connections', true)::int, 0) END,
        (SELECT count(*) FROM open)
    )
    SELECT greatest(most - used, 0)::int AS free, format('%s is %s, and %s are in use', name, most, used) AS limit
    FROM limits WHERE most >= 0 ORDER BY most - used LIMIT 1`)
  return rows[0] as ConnectionLimit
}

/** A pooler tells its limits only to its administrator, so connections are opened until one fails. */
export async function poolerConnectionLimit(url: DatabaseUrl, wanted: number): Promise<ConnectionLimit> {
  const clients: pg.Client[] = []
  let free = 1
  try {
    for (; free < wanted; free++) {
      const client = await openPlainClient({ ...url, connectSeconds: MAX_POOLER_WAIT_SECONDS })
      clients.push(client)
      await client.query('SELECT')
    }
  } catch {
    // A failure to connect means that the limit has been reached.
  }
  await Promise.all(clients.map((client) => client.end()))
  return {
    free,
    limit: `the pooler gave ${free} (see its pool_size and max_client_conn, and the limits behind it)`,
  }
}
