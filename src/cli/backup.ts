import { Command } from 'commander'
import { type Dump, rowsIn } from '../infra/backup/format.js'
import { type Destination, writeBackup } from '../infra/backup/write.js'
import { toFile, toStandardOutput } from './destination.js'
import { pathArgument } from '../server/paths.js'
import { withProgress } from './progress.js'
import { readSettings, type Settings } from '../server/settings.js'

export function backupCommand(): Command {
  return new Command('backup')
    .description('save the whole database, whether or not the server is running')
    .argument('<file>', 'where to save it, or - for standard output', pathArgument)
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, { force = false }: { force?: boolean }) => {
      const settings = readSettings()
      const fill = (destination: Destination): Promise<number> => backUp(settings, destination)
      if (file === '-') console.error(`Saved ${await toStandardOutput(fill)} rows.`)
      else console.log(`Saved ${await toFile(file, force, fill)} rows in ${file}.`)
    })
}

/** Returns the number of rows. */
async function backUp(settings: Settings, destination: Destination): Promise<number> {
  // Imported lazily, so that the other commands start quickly.
  const { mustHaveData, withConnection } = await import('./database.js')
  const { dumpPostgres } = await import('../infra/backup/dump.js')
  const { dumpEmbedded } = await import('../infra/backup/dump-embedded.js')
  mustHaveData(settings)
  const save = async (dump: Dump): Promise<number> => {
    await withProgress('Saving', 'rows', (progress) => writeBackup(dump, destination, progress))
    return rowsIn(dump.header)
  }
  return withConnection(settings, 'read', (sql, access) =>
    access === 'postgres' ? dumpPostgres(sql, save) : dumpEmbedded(sql, settings.dataFolder, save),
  )
}
