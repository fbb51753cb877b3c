#!/usr/bin/env node
import { inspect } from 'node:util'
import { Command } from 'commander'
import { VERSION } from '../server/version.js'

const COMMANDS = new Map<string, () => Promise<Command>>([
  ['serve', async () => (await import('./serve.js')).serveCommand()],
  ['doctor', async () => (await import('./doctor.js')).doctorCommand()],
  ['simulate', async () => (await import('./simulate.js')).simulateCommand()],
  ['bot', async () => (await import('./bot.js')).botCommand()],
  ['verify', async () => (await import('./verify.js')).verifyCommand()],
  ['admin', async () => (await import('./admin.js')).adminCommand()],
  ['backup', async () => (await import('./backup.js')).backupCommand()],
  ['restore', async () => (await import('./restore.js')).restoreCommand()],
  ['rebuild', async () => (await import('./rebuild.js')).rebuildCommand()],
])

const makler = new Command('makler')
  .description('A server for Soviet and post-Soviet economic board games')
  .version(VERSION)
// Loading them all takes half a second, and only the help and the suggestions after a mistyped name need that.
const named = COMMANDS.get(process.argv[2] ?? '')
for (const load of named ? [named] : COMMANDS.values()) makler.addCommand(await load())

try {
  await makler.parseAsync()
} catch (error) {
  // Written directly, since `serve` turns console output into log entries.
  const cause = error instanceof Error ? error.message : inspect(error)
  // Whatever the command left open must not keep the process alive.
  process.stderr.write(`${cause}\n`, () => process.stdout.write('', () => process.exit(1)))
  process.exitCode = 1
}
