import { existsSync } from 'node:fs'
import { connectDatabase, type Database } from '../store/database.js'
import { findEmbedded, startEmbedded } from '../store/embedded/index.js'
import { migrate } from '../store/migrate.js'
import { type Settings, SettingsError } from './settings.js'

/** Works on a server's database. An embedded one is reached through the server, or opened if none is running. */
export async function withDatabase(
  { databaseUrl, dataFolder }: Settings,
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const running = databaseUrl ?? (existsSync(dataFolder) ? await findEmbedded(dataFolder) : undefined)
  if (running === undefined) {
    throw new SettingsError(
      `There is no data in ${dataFolder}. Set MAKLER_DATA or DATABASE_URL as for the server.`,
    )
  }
  const source = running === null ? await startEmbedded(dataFolder) : { url: running, close: () => undefined }
  const db = connectDatabase(source.url)
  try {
    if (running === null) await migrate(db.sql)
    await work(db)
  } finally {
    await db.close()
    await source.close()
  }
}
