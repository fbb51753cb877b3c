import { Presets, SingleBar } from 'cli-progress'
import { BotFault } from '../rules/bots/bot-seat.js'
import { type BotName, newBot } from '../rules/bots/bots.js'
import { type PlayedMove, playOut, playOutAwaiting, type Trial } from '../rules/bots/play-out.js'
import { type Report, Tally } from '../rules/bots/tally.js'
import type { Length } from '../rules/engine/state.js'
import type { Title } from '../rules/engine/title.js'
import { loadBots } from './simulation-bots.js'

export interface Plan<Name extends string = string> {
  readonly title: Title
  readonly options: Length
  /** A built-in bot or a bot file for each seat. */
  readonly bots: readonly Name[]
  readonly games: number
  readonly seed: string
}

export type TimedReport = Report & { readonly games: number; readonly seconds: number }

export function simulateBuiltIn(plan: Plan<BotName>): TimedReport {
  const run = new Run(plan)
  for (const game of run.games()) {
    try {
      const bots = plan.bots.map((name) => newBot(plan.title, name, run.seedOf(game)))
      run.tally.countGame(playOut(run.trial(game, bots), run.countMove))
    } catch (error) {
      run.failed(game, error)
    }
  }
  return run.report
}

/** A file's first fault ends the run, since the same one would follow in most games. */
export async function simulateWithFiles(plan: Plan): Promise<TimedReport> {
  const seatBots = await loadBots(plan.title, plan.bots)
  const run = new Run(plan)
  for (const game of run.games()) {
    try {
      run.tally.countGame(await playOutAwaiting(run.trial(game, seatBots(run.seedOf(game))), run.countMove))
    } catch (cause) {
      if (cause instanceof BotFault)
        throw new Error(`Game ${game} of seed ${plan.seed}: ${cause.message}`, { cause })
      run.failed(game, cause)
    }
  }
  return run.report
}

/** The counts, the time and the progress bar of one simulation. */
class Run {
  readonly tally: Tally
  private readonly started = performance.now()

  constructor(private readonly plan: Plan) {
    this.tally = new Tally(plan.title.components(plan.options).cells.length, plan.bots)
  }

  readonly countMove = (move: PlayedMove): void => this.tally.countMove(move)

  get report(): TimedReport {
    const seconds = Math.round(performance.now() - this.started) / 1000
    return { games: this.plan.games, seconds, ...this.tally.report }
  }

  *games(): Generator<number> {
    const bar = new SingleBar({ clearOnComplete: true }, Presets.shades_classic)
    bar.start(this.plan.games, 0)
    try {
      for (let game = 1; game <= this.plan.games; game++) {
        yield game
        bar.increment()
      }
    } finally {
      bar.stop()
    }
  }

  seedOf(game: number): string {
    return `${this.plan.seed}:${game}`
  }

  trial<Player>(game: number, bots: readonly Player[]): Trial<Player> {
    const { title, options } = this.plan
    return { title, options, bots, seed: this.seedOf(game) }
  }

  failed(game: number, error: unknown): void {
    console.error(`Game ${game} of seed ${this.plan.seed} did not finish:`, error)
    process.exitCode = 1
  }
}
