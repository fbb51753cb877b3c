#!/usr/bin/env node
import { inspect } from 'node:util'
import { Command } from 'commander'
import { adminCommand } from './admin.js'
import { backupCommand } from './backup.js'
import { botCommand } from './bot.js'
import { doctorCommand } from './doctor.js'
import { rebuildCommand } from './rebuild.js'
import { restoreCommand } from './restore.js'
import { serveCommand } from './serve.js'
import { simulateCommand } from './simulate.js'
import { verifyCommand } from './verify.js'
import { VERSION } from '../server/version.js'

const makler = new Command('makler')
  .description('A server for Soviet and post-Soviet economic board games')
  .version(VERSION)
  .addCommand(serveCommand())
  .addCommand(doctorCommand())
  .addCommand(simulateCommand())
  .addCommand(botCommand())
  .addCommand(verifyCommand())
  .addCommand(adminCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(rebuildCommand())

try {
  await makler.parseAsync()
} catch (error) {
  // Written directly, since `serve` turns console output into log entries.
  const cause = error instanceof Error ? error.message : inspect(error)
  // Whatever the command left open must not keep the process alive.
  process.stderr.write(`${cause}\n`, () => process.stdout.write('', () => process.exit(1)))
  process.exitCode = 1
}
