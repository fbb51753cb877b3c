import { Command, Option } from 'commander'
import type { Role, Server } from './server.js'
import { readSettings, type Settings } from './settings.js'

/** Every acknowledged move is already stored, so a stop that hangs can safely be cut short. */
const LONGEST_STOP_MS = 15_000

export function serveCommand(): Command {
  const role = new Option('--role <role>', 'serve the API, work through deadlines and webhooks, or both')
  return new Command('serve')
    .description('run the server; settings come from the environment')
    .addOption(role.choices(['all', 'api', 'worker'] satisfies Role[]).default('all'))
    .action(({ role }: { role: Role }) => serve(role))
}

async function serve(role: Role): Promise<void> {
  const settings = readSettings()
  // Loaded only now, so that the other commands start quickly.
  const { startServer } = await import('./server.js')
  const server = await startServer(settings, role)
  const stopAsked = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
  console.log(greeting(server, settings))

  await stopAsked
  setTimeout(() => {
    console.error('Makler could not stop cleanly in time.')
    process.exit(1)
  }, LONGEST_STOP_MS).unref()
  await server.close()
  console.log('Makler has stopped.')
}

function greeting({ url }: Server, { databaseUrl, dataFolder, publicUrl }: Settings): string {
  const data = `  Data:    ${databaseUrl === undefined ? dataFolder : 'PostgreSQL'}`
  if (url === null) return `A Makler worker is running.\n${data}`
  return `Makler is running at ${url}\n  GraphQL: ${publicUrl ?? url}/graphql\n${data}`
}
