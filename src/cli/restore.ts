import { createReadStream, existsSync, rmSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { Command } from 'commander'
import { BackupError } from '../infra/backup/error.js'
import { rowsIn } from '../infra/backup/format.js'
import { openBackup, restoreBackup } from '../infra/backup/restore.js'
import { pathArgument } from '../server/paths.js'
import { withProgress } from './progress.js'
import { readSettings, type Settings } from '../server/settings.js'

export function restoreCommand(): Command {
  return new Command('restore')
    .description('load a backup into an empty database, while no server is running on it')
    .argument('<file>', 'as saved by "makler backup", or - for standard input', pathArgument)
    .action(async (file: string) => {
      const settings = readSettings()
      if (file === '-' && process.stdin.isTTY)
        throw new BackupError('CANNOT_READ', 'Redirect a backup to standard input.')
      const source = file === '-' ? process.stdin : createReadStream(file)
      await restore(settings, source).finally(() => source.destroy())
    })
}

async function restore(settings: Settings, source: Readable): Promise<void> {
  const backup = await openBackup(source)
  // Imported lazily, so that the other commands start quickly.
  const { withConnection } = await import('./database.js')
  const folderIsNew = !existsSync(settings.dataFolder)
  let folderMade: string | undefined
  try {
    const { migrated, leftOut } = await withConnection(settings, 'write', (sql, access) => {
      if (access === 'opened' && folderIsNew) folderMade = settings.dataFolder
      const target = { sql, served: access === 'served' }
      return withProgress('Restoring', 'rows', (progress) => restoreBackup(backup, target, progress))
    })
    console.log(`Restored the backup of ${backup.header.takenAt}, with ${rowsIn(backup.header)} rows.`)
    if (migrated.length > 0) console.log(`Applied the newer migrations: ${migrated.join(', ')}.`)
    if (leftOut.length > 0) console.log(`Left out what is not Makler's: ${leftOut.join(', ')}.`)
  } catch (error) {
    if (folderMade !== undefined) rmSync(folderMade, { recursive: true })
    throw error
  }
}
