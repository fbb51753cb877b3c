import { Command } from 'commander'

export function doctorCommand(): Command {
  return new Command('doctor')
    .description('check the settings and all that they name, without sending or changing anything')
    .action(async () => {
      // Imported lazily, so that the other commands start quickly.
      const { runChecks } = await import('./doctor/checks.js')
      const problems = await runChecks(process.env, console.log)
      const summary = problems === 0 ? 'No problems found.' : `Problems found: ${problems}.`
      // A check that ran out of time may still hold a connection, which would keep the process alive.
      process.stdout.write(`\n${summary}\n`, () => process.exit(problems === 0 ? 0 : 1))
    })
}
