import { writeFileSync } from 'node:fs'
import { Presets, SingleBar } from 'cli-progress'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { BOT_NAMES, type BotName, newBot } from '../rules/bots/bots.js'
import { heatMap } from '../rules/bots/heat-map.js'
import { playOut } from '../rules/bots/play-out.js'
import { Tally } from '../rules/bots/tally.js'
import { required } from '../rules/engine/state.js'
import { titleNamed, titles } from '../rules/titles/index.js'
import { anyCase } from './choices.js'
import { pathArgument } from '../server/paths.js'
import { simulationTable } from './simulation-table.js'
import { figureChange, gameOption, optionsOf, type TermFlags } from './simulation-terms.js'

interface Flags extends TermFlags {
  games: number
  bot: BotName[]
  seed: string
  json?: boolean
  svg?: string
}

export function simulateCommand(): Command {
  const bots = new Option(
    '--bot <names>',
    `${BOT_NAMES.join(' or ')}; several, with commas, take the seats in turn`,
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
    .addOption(bots.argParser(botNames).default(['random'], 'random'))
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--json', 'print the report as JSON')
    .option('--svg <file>', 'write a heat map of the board', pathArgument)
    .action(simulate)
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

function botNames(text: string): BotName[] {
  return text.split(',').map((name) => {
    const bot = BOT_NAMES.find((each) => each === name.trim().toLowerCase())
    if (!bot) throw new InvalidArgumentError(`The bots are ${BOT_NAMES.join(' and ')}.`)
    return bot
  })
}

function simulate(id: string, flags: Flags, command: Command): void {
  const { games, players, seed } = flags
  const title = required(titleNamed(id), 'title')
  const options = optionsOf(title, flags, command)
  const { cells } = title.components(options)
  const names = Array.from({ length: players }, (_, seat) =>
    required(flags.bot[seat % flags.bot.length], 'bot'),
  )
  const tally = new Tally(cells.length, names)
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic)
  const started = performance.now()

  bar.start(games, 0)
  for (let game = 1; game <= games; game++) {
    const trial = { title, options, bots: names.map((name) => newBot(title, name)), seed: `${seed}:${game}` }
    try {
      tally.countGame(playOut(trial, (move) => tally.countMove(move)))
    } catch (error) {
      console.error(`Game ${game} of seed ${seed} did not finish:`, error)
      process.exitCode = 1
    }
    bar.increment()
  }
  bar.stop()

  const report = { games, seconds: Math.round(performance.now() - started) / 1000, ...tally.report }
  console.log(flags.json ? JSON.stringify(report) : simulationTable(report, cells))
  if (flags.svg === undefined) return
  try {
    writeFileSync(flags.svg, heatMap(`${title.name.en}: landings in ${games} games`, cells, report.landings))
  } catch (error) {
    command.error(`error: --svg: ${error instanceof Error ? error.message : 'cannot be written'}`)
  }
}
