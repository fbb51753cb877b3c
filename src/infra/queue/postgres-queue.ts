import type { Socket } from 'node:net'
import { type BackendFactory, PostgresConnection, PostgresQueueBackend, runMigrations } from 'bullmq'
import pg from 'pg'
import { type DatabaseUrl, poolConfig } from '../database/connect.js'
import { queuePoolSize } from '../database/preflight/budget.js'
import { NO_TIME_LIMITS, setCommands } from '../database/connection/session.js'

/** BullMQ gets a pool of ours, since its own sets `search_path` in the start-up message, which PgBouncer refuses. */
export async function openQueuePool(
  url: DatabaseUrl,
  schema: string,
  stream?: () => Socket,
): Promise<pg.Pool> {
  const pool = new pg.Pool({ ...poolConfig(url, schema), stream, max: queuePoolSize(url.poolSize) })
  // BullMQ reports the errors of idle connections. Those of a busy one reach its query.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined))
  const client = await pool.connect()
  try {
    await client.query(setCommands(NO_TIME_LIMITS).join(';'))
    // BullMQ locks while it migrates, so processes may start together.
    await runMigrations(client, schema)
  } finally {
    client.release(true)
  }
  return pool
}

/** Given a pool, BullMQ's own factory has no way to name the schema. */
export function backendOn(pool: pg.Pool, schema: string): BackendFactory<PostgresQueueBackend, pg.Pool> {
  return (name, options) =>
    new PostgresQueueBackend(Object.assign(new PostgresConnection(pool), { schema }), name, options)
}
