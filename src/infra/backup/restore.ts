import type { Readable } from 'node:stream'
import type { Progress } from '../progress.js'
import type { Sql } from '../database/connect.js'
import {
  applyMigrations,
  hasChecksum,
  type Migration,
  readMigrations,
  withSchemaLock,
} from '../database/migrate.js'
import { useBackupSettings } from './catalog.js'
import { BackupError } from './error.js'
import type { Header } from './format.js'
import { load } from './load.js'
import { BackupReader } from './reader.js'
import { hasServer, mustBeEmpty, unmigrate } from './target.js'

/** A backup that this version can restore, read as far as its header. */
export interface OpenBackup {
  readonly header: Header
  readonly reader: BackupReader
  /** Every migration that there is, and those that the backup's database had. */
  readonly migrations: { readonly all: Migration[]; readonly applied: Migration[] }
}

export interface Target {
  readonly sql: Sql
  /**
   * Whether a server is running on the target. The embedded database cannot list its connections, so the caller must
   * say.
   */
  readonly served?: boolean
}

export interface Restored {
  /** The migrations that are newer than the backup. */
  readonly migrated: string[]
  /** Tables and columns that somebody had added to Makler's. */
  readonly leftOut: string[]
}

export async function openBackup(file: Readable, all = readMigrations()): Promise<OpenBackup> {
  const reader = new BackupReader(file)
  const header = await reader.header()
  for (const { name, checksum } of header.migrations) {
    const script = all.find((migration) => migration.name === name)?.script
    if (script === undefined) {
      const reason = `The backup is newer than this version of Makler: it has the unknown migration ${name}. Upgrade Makler.`
      return reader.refuse(new BackupError('BACKUP_TOO_NEW', reason))
    }
    if (!hasChecksum(script, checksum)) {
      const reason = `The backup was made by a Makler whose migration ${name} differs from this one's.`
      return reader.refuse(new BackupError('MIGRATION_DIFFERS', reason))
    }
  }
  const applied = all.filter(({ name }) => header.migrations.some((migration) => migration.name === name))
  return { header, reader, migrations: { all, applied } }
}

/** Applies the backup's migrations, loads its rows, and applies the remaining migrations, all in one transaction. */
export function restoreBackup(
  { header, reader, migrations }: OpenBackup,
  { sql, served = false }: Target,
  progress: Progress,
): Promise<Restored> {
  return withSchemaLock(sql, async (tx) => {
    await useBackupSettings(tx)
    await mustBeEmpty(tx)
    // A running server would enforce the backup's deadlines before they had been extended for the outage.
    if (served || (await hasServer(tx)))
      throw new BackupError(
        'SERVER_RUNNING',
        'A Makler server is running on this database. Stop it, restore, and start it again.',
      )

    await unmigrate(tx, migrations.all)
    await applyMigrations(tx, migrations.applied)
    const leftOut = await load(tx, header, reader, progress)
    return { leftOut, migrated: await applyMigrations(tx, migrations.all) }
  }).catch((cause: unknown) => {
    if (cause instanceof BackupError) throw cause
    const reason = `The backup cannot be loaded: ${(cause as Error).message}`
    return reader.refuse(new BackupError('CANNOT_LOAD', reason, cause))
  })
}
