import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { connectSql, type DatabaseUrl, type Sql, type Target } from '../infra/database/connect.js'
import { connectDatabase, type Database } from '../infra/database/database.js'
import { findEmbedded, startEmbedded } from '../infra/embedded/index.js'
import { migrate } from '../infra/database/migrate.js'
import type { Check } from '../infra/database/preflight/inspect.js'
import { checkedDatabase } from '../server/check-database.js'
import { type Settings, SettingsError } from '../server/settings.js'

/** The longest that a timer can be set for. */
const NEVER_MS = 2 ** 31 - 1

/** An embedded database is `served` by a running server, or else `opened` by this command. */
export type Access = 'postgres' | 'served' | 'opened'

/** Works on a server's database. An embedded one is reached through the server, or opened if none is running. */
export async function withDatabase(
  settings: Settings,
  use: 'command' | 'long',
  work: (db: Database) => Promise<void>,
): Promise<void> {
  mustHaveData(settings)
  await withUrl(settings, { use, checks: ['pooler', 'encoding'] }, async (url, access) => {
    const db = connectDatabase(url)
    try {
      if (access === 'opened') await migrate(db.sql)
      await work(db)
    } finally {
      await db.close()
    }
  })
}

/** One connection for a long job, to the database as it is: nothing is migrated, and nothing times out. */
export function withConnection<Result>(
  settings: Settings,
  purpose: 'read' | 'write',
  work: (sql: Sql, access: Access) => Promise<Result>,
): Promise<Result> {
  // A backup must work on an unsuitable database, since it is the way to move to another.
  const checks: Check[] | undefined = purpose === 'read' ? ['pooler'] : undefined
  return withUrl(settings, { use: 'long', checks }, async (url, access) => {
    const sql = connectSql(url, { max: 1 })
    try {
      await sql`SELECT 1`.catch((cause: unknown) => {
        const { message, code } = cause as NodeJS.ErrnoException
        const setting = access === 'postgres' ? 'DATABASE_URL' : 'MAKLER_DATA'
        throw new SettingsError(`${setting} cannot be used: ${message || String(code)}`, { cause })
      })
      return await work(sql, access)
    } finally {
      await sql.end({ timeout: 5 })
    }
  })
}

export function mustHaveData({ databaseUrl, dataFolder }: Settings): void {
  if (databaseUrl !== undefined || existsSync(join(dataFolder, 'pgdata'))) return
  throw new SettingsError(
    `There is no data in ${dataFolder}. Set MAKLER_DATA or DATABASE_URL as for the server.`,
  )
}

async function withUrl<Result>(
  { databaseUrl, dataFolder }: Settings,
  { use, checks }: { use: DatabaseUrl['use']; checks?: Check[] },
  work: (url: Target, access: Access) => Promise<Result>,
): Promise<Result> {
  if (databaseUrl !== undefined) {
    const { url } = await checkedDatabase(databaseUrl, { checks })
    // Under the servers' own name, it would be taken for one of them.
    return work({ ...url, use, applicationName: 'makler command' }, 'postgres')
  }
  const served = await findEmbedded(dataFolder)
  if (served !== null) return work(served, 'served')

  // No server is running, so a transaction may stay idle while it waits for a slow file.
  const embedded = await startEmbedded(dataFolder, { idleTransactionMs: NEVER_MS })
  try {
    return await work(embedded.url, 'opened')
  } finally {
    await embedded.close()
  }
}
