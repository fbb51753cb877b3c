import { setFlagsFromString } from 'node:v8'
import { Command, Option } from 'commander'
import { anyCase } from './choices.js'
import type { Role, Server } from '../server/server.js'
import { readSettings, type Settings } from '../server/settings.js'

/** Every acknowledged move is already stored, so a stop that hangs can safely be cut short. */
const MAX_STOP_MS = 25_000

export function serveCommand(): Command {
  const role = new Option('--role <role>', 'serve the API, work through deadlines and webhooks, or both')
  return new Command('serve')
    .description('run the server; settings come from the environment')
    .addOption(anyCase(role.choices(['all', 'api', 'worker'] satisfies Role[])).default('all'))
    .action(({ role }: { role: Role }) => serve(role))
}

async function serve(role: Role): Promise<void> {
  const settings = readSettings()
  tuneGarbageCollector()
  // Imported lazily, so that the other commands start quickly.
  const [{ startOrExit }, { createLog, captureConsole }] = await Promise.all([
    import('../server/start.js'),
    import('../server/log/log.js'),
  ])
  const log = createLog(settings).child({ role })
  captureConsole(log)
  const exitFatally = (fields: object, message: string): void => {
    log.fatal(fields, message)
    process.exit(1)
  }
  // Node would print the error with all that hangs on it, a query's parameters included.
  process.on('uncaughtException', (reason) => exitFatally({ reason }, 'Crashed'))

  const server = await startOrExit(settings, role, log)
  const stopAsked = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve))
  log.info({ url: server.url }, 'Started')
  process.stdout.write(`${greeting(server, role, settings)}\n`)

  const signal = await stopAsked
  log.info({ signal }, 'Draining')
  // SIGINT comes from a person at a terminal, with no load balancer to wait for.
  await server.drain(signal === 'SIGTERM' ? settings.drainSeconds : 0)
  setTimeout(() => exitFatally({}, 'Could not stop in time'), MAX_STOP_MS)
  await server.close()
  log.info('Stopped')
  // A client of a Redis that is down would go on trying, and keep the process alive.
  process.stdout.write('Makler has stopped.\n', () => process.exit(0))
}

function tuneGarbageCollector(): void {
  // On a large machine V8 lets the heap grow fourfold between collections. This saves a quarter of the memory.
  setFlagsFromString('--heap-growing-percent=40')
}

function greeting({ url }: Server, role: Role, { databaseUrl, dataFolder, publicUrl }: Settings): string {
  const data = `  Data:    ${databaseUrl === undefined ? dataFolder : 'PostgreSQL'}`
  if (role === 'worker') return `A Makler worker is running${url === null ? '.' : ` at ${url}`}\n${data}`
  return `Makler is running at ${url}\n  GraphQL: ${publicUrl ?? url}/graphql\n${data}`
}
