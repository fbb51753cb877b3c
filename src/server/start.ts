import type { Logger } from 'pino'
import { connectSql } from '../infra/database/connect.js'
import { parseDatabaseUrl } from '../infra/database/connection/url.js'
import { LOCK_KEY } from '../infra/database/migrate.js'
import { connectFirstTime } from '../infra/database/preflight/inspect.js'
import { type Role, type Server, startServer } from './server.js'
import type { Settings } from './settings.js'
import { Watchdog } from './watchdog.js'

const OPENING = 'reaching the database and Redis, or waiting for a lock to migrate,'
/** A migration or a restore in another process may pause for a while. */
const MAX_OPENING_SECONDS = 120
const MIGRATION_CHECK_MS = 15_000
/** BullMQ's workers take their first steps after the start has returned. */
const SETTLING_MS = 2_000

/** Starts the server, or ends the process if the start stops making progress. */
export async function startOrExit(settings: Settings, role: Role, log: Logger): Promise<Server> {
  const watchdog = new Watchdog()
  const { databaseUrl } = settings
  let opening = true
  // The embedded database recovers and migrates in this thread, for as long as its size takes.
  watchdog.allow(OPENING, databaseUrl === undefined ? Infinity : MAX_OPENING_SECONDS)
  const checkMigration = async (): Promise<void> => {
    if (databaseUrl === undefined) return
    log.warn('Still opening the database, which may be migrating')
    if ((await isMigrating(databaseUrl)) && opening) watchdog.allow(OPENING, MAX_OPENING_SECONDS)
  }
  const checking = setInterval(() => void checkMigration().catch(() => undefined), MIGRATION_CHECK_MS)
  const onStep = (step: string): void => {
    opening = false
    clearInterval(checking)
    watchdog.allow(step)
  }
  const server = await startServer(settings, role, { log }, onStep).finally(() => clearInterval(checking))
  watchdog.allow('beginning to work')
  setTimeout(() => void watchdog.close(), SETTLING_MS)
  return server
}

/** Whether some session holds the schema's lock and is at work, and neither idle nor blocked itself. */
export async function isMigrating(text: string): Promise<boolean> {
  const { client, url } = await connectFirstTime(parseDatabaseUrl(text, process.env))
  await client.end()
  const sql = connectSql(url, { max: 1 })
  const holders = await sql`
    SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objid = ${LOCK_KEY} AND granted AND datname = current_database()
      AND (coalesce(wait_event_type, '') NOT IN ('Client', 'Lock')
        OR state_change > now() - make_interval(secs => ${MIGRATION_CHECK_MS / 1000}))`.finally(() =>
    sql.end({ timeout: 0 }),
  )
  return holders.count > 0
}
