import { Console } from 'node:console'
import { writeFileSync } from 'node:fs'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { BOT_NAMES } from '../rules/bots/bots.js'
import { heatMap } from '../rules/bots/heat-map.js'
import { required } from '../rules/engine/state.js'
import { titleNamed, titles } from '../rules/titles/index.js'
import { anyCase } from './choices.js'
import { pathArgument } from '../server/paths.js'
import { type Plan, simulateBuiltIn, simulateWithFiles, type TimedReport } from './simulation.js'
import { botList, isBotName } from './simulation-bots.js'
import { simulationTable } from './simulation-table.js'
import { figureChange, gameOption, optionsOf, type TermFlags } from './simulation-terms.js'

interface Flags extends TermFlags {
  games: number
  bot: string[]
  seed: string
  json?: boolean
  svg?: string
}

export function simulateCommand(): Command {
  const bots = new Option(
    '--bot <names>',
    `${BOT_NAMES.join(', ')} or a bot file; several, with commas, take the seats in turn`,
  )
  return new Command('simulate')
    .description('play games between bots, in memory')
    .addArgument(anyCase(new Argument('<title>', 'which game').choices(titles.map(({ id }) => id))))
    .option('--games <n>', 'how many games', positive, 100)
    .option('--players <n>', 'how many seats', positive, 4)
    .option('--circles <n>', 'play timed games of this length', positive)
    .option(
      '--option <name=value>',
      'an option of the title, such as edition=odessa; may be repeated',
      gameOption,
    )
    .option('--preset <name>', "one of the title's presets; the other flags override it")
    .option(
      '--figure <key=value>',
      'a changed figure, such as startingCash=50000; may be repeated',
      figureChange,
    )
    .addOption(bots.argParser(botList).default(['random'], 'random'))
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--json', 'print the report as JSON')
    .option('--svg <file>', 'write a heat map of the board', pathArgument)
    .action(simulate)
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

function simulate(id: string, flags: Flags, command: Command): Promise<void> | undefined {
  const { games, players, seed } = flags
  const title = required(titleNamed(id), 'title')
  const options = optionsOf(title, flags, command)
  const bots = Array.from({ length: players }, (_, seat) =>
    required(flags.bot[seat % flags.bot.length], 'bot'),
  )
  const unseated = flags.bot.find((bot) => !isBotName(bot) && !bots.includes(bot))
  if (unseated !== undefined) command.error(`error: --players ${players} leaves no seat for ${unseated}`)

  const plan = { title, options, bots, games, seed }
  const show = (report: TimedReport): void => print(plan, report, flags, command)
  if (!bots.every(isBotName)) return withLogOnStandardError(() => simulateWithFiles(plan)).then(show)
  show(simulateBuiltIn({ ...plan, bots }))
  return undefined
}

/** What a bot file logs must not get into the report. */
async function withLogOnStandardError<Result>(work: () => Promise<Result>): Promise<Result> {
  const usual = globalThis.console
  globalThis.console = new Console(process.stderr)
  try {
    return await work()
  } finally {
    globalThis.console = usual
  }
}

function print({ title, options, games }: Plan, report: TimedReport, flags: Flags, command: Command): void {
  const { cells } = title.components(options)
  console.log(flags.json ? JSON.stringify(report) : simulationTable(report, cells))
  if (flags.svg === undefined) return
  try {
    writeFileSync(flags.svg, heatMap(`${title.name.en}: landings in ${games} games`, cells, report.landings))
  } catch (error) {
    command.error(`error: --svg: ${error instanceof Error ? error.message : 'cannot be written'}`)
  }
}
