import { Command } from 'commander'
import { withProgress } from './progress.js'
import { readSettings } from '../server/settings.js'

export function rebuildCommand(): Command {
  return new Command('rebuild')
    .description("remake snapshots, games' heads, deadlines, ratings and the dashboard's counts from the log")
    .action(run)
}

async function run(): Promise<void> {
  const settings = readSettings()
  // Imported lazily, so that the other commands start quickly.
  const { rebuild } = await import('../features/games/rebuild/rebuild.js')
  const { pendingMigrations } = await import('../infra/database/migrate.js')
  const { withDatabase } = await import('./database.js')
  const { wireServices } = await import('../server/services.js')
  await withDatabase(settings, 'long', async (db) => {
    if ((await pendingMigrations(db.sql)).length > 0)
      throw new Error(
        'The database is not migrated to this version of Makler. Run "makler serve" on it first.',
      )
    const { games } = wireServices(db, settings)
    const rebuilt = await withProgress('Rebuilding', 'games', (progress) => rebuild(games, progress))
    for (const { id, fault } of rebuilt.broken) console.error(`Game ${id} is left as it was: ${fault}`)
    console.log(
      `Rebuilt the ratings, the dashboard's counts and ${rebuilt.games} of ${rebuilt.games + rebuilt.broken.length} games.`,
    )
    if (rebuilt.broken.length > 0) process.exitCode = 1
  })
}
