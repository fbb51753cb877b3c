import { Presets, SingleBar } from 'cli-progress'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { BOT_NAMES, botFor, type BotName } from '../autoplay/bots.js'
import { playOut, type Trial } from '../autoplay/play-out.js'
import { found } from '../engine/state.js'
import { titleNamed, titles } from '../titles/index.js'

interface Flags {
  games: number
  players: number
  circles?: number
  bot: BotName
  seed: string
  json?: boolean
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play games between bots, in memory')
    .addArgument(new Argument('<title>', 'which game').choices(titles.map(({ id }) => id)))
    .option('--games <n>', 'how many games', positive, 100)
    .option('--players <n>', 'how many seats', positive, 4)
    .option('--circles <n>', 'play timed games of this length', positive)
    .addOption(new Option('--bot <name>', 'who plays').choices(BOT_NAMES).default('random'))
    .option('--seed <text>', 'the same seed plays the same games', '1')
    .option('--json', 'print the result as JSON')
    .action(simulate)
}

function positive(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

function trialOf(id: string, flags: Flags, command: Command): Trial {
  const title = found(titleNamed(id), 'title')
  const { min, max } = title.seats
  if (flags.players < min || flags.players > max)
    command.error(`error: --players must be from ${min} to ${max}`)
  const options = title.options.safeParse({ circles: flags.circles })
  if (!options.success) command.error(`error: --circles: ${options.error.issues[0]?.message ?? ''}`)
  const bot = botFor(title, flags.bot) ?? command.error(`error: ${id} has no ${flags.bot} bot`)
  return {
    title,
    options: options.data,
    bots: Array.from({ length: flags.players }, () => bot),
    seed: flags.seed,
  }
}

function simulate(id: string, flags: Flags, command: Command): void {
  const trial = trialOf(id, flags, command)
  const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic)
  const started = performance.now()
  let finished = 0
  let moves = 0

  bar.start(flags.games, 0)
  for (let game = 1; game <= flags.games; game++) {
    try {
      moves += playOut({ ...trial, seed: `${trial.seed}:${game}` }).position.seq
      finished++
    } catch (error) {
      console.error(`Game ${game} of seed ${trial.seed} did not finish:`, error)
      process.exitCode = 1
    }
    bar.increment()
  }
  bar.stop()

  const seconds = Math.round(performance.now() - started) / 1000
  if (flags.json) console.log(JSON.stringify({ games: flags.games, finished, moves, seconds }))
  else console.log(`${finished} of ${flags.games} games finished: ${moves} moves in ${seconds} s.`)
}
