import type { Bot } from '../../src/rules/bots/bot.js'
import { expertMove } from '../../src/rules/bots/expert/expert-bot.js'
import { playOut } from '../../src/rules/bots/play-out.js'
import { BLANK_MEMORY, standardMove } from '../../src/rules/bots/standard-bot.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import type { ExpertMemory } from '../../src/rules/engine/expert.js'
import type { Match } from '../../src/rules/engine/match.js'
import type { Length } from '../../src/rules/engine/state.js'
import type { Title } from '../../src/rules/engine/title.js'
import { titleNamed } from '../../src/rules/titles/index.js'

export const SEATS = 4

export interface Game {
  readonly name: string
  readonly title: Title
  readonly options: Length
}

function game(name: string, id: string, options: object): Game {
  const title = titleNamed(id)!
  return { name, title, options: title.options.parse(options) }
}

export const GAMES = [
  game('leningrad', 'manager', { circles: 20 }),
  game('odessa', 'manager', { circles: 20, edition: 'odessa' }),
  game('cosmos', 'cosmos', { circles: 20 }),
  game('business', 'business', { circles: 20 }),
  game('businessman', 'businessman', { circles: 20 }),
  game('empire', 'empire', { circles: 20 }),
  game('rat-race', 'rat-race', {}),
]

/** Makes the bot for one seat of one game. */
export type Player = (title: Title) => Bot

const AMONG_BOTS = { round: 0, isPerson: () => false }

export function remembering(move: typeof expertMove): Player {
  return (title) => {
    let memory: ExpertMemory = BLANK_MEMORY
    return (observation) => {
      const made = move(title, observation, memory, AMONG_BOTS)
      memory = made.memory
      return made.action
    }
  }
}

export const standard = remembering(standardMove)
export const expert = remembering(expertMove)

/** The same player, who is never shown the action of offering a trade, and refuses any. */
export function withoutTrades(player: Player): Player {
  return (title) => {
    const bot = player(title)
    return (observation, random) => {
      const { decision } = observation
      if (decision.offer) return safeDefault(decision)
      const actions = decision.actions.filter(({ kind }) => kind !== 'offer')
      if (actions.length === decision.actions.length) return bot(observation, random)
      const { options, circle, seats, view } = observation
      return bot({ options, circle, seats, view, decision: { ...decision, actions } }, random)
    }
  }
}

/** The same player, who notes how many milliseconds each decision takes. */
export function timed(player: Player, times: number[]): Player {
  return (title) => {
    const bot = player(title)
    return (observation, random) => {
      const started = performance.now()
      const action = bot(observation, random)
      times.push(performance.now() - started)
      return action
    }
  }
}

/** Each seat's share of the win. */
export function winsOf({ state }: Match): number[] {
  const winners = state.result!.standings.filter(({ place }) => place === 1).map(({ seat }) => seat)
  return state.players.map(({ seat }) => (winners.includes(seat) ? 1 / winners.length : 0))
}

/** The share of games that one player wins among three others, taking each seat in turn. */
export function shareOfWins(
  { name, title, options }: Game,
  one: Player,
  others: Player,
  games: number,
  seed: string,
): number {
  let wins = 0
  for (let index = 0; index < games; index++) {
    const seat = index % SEATS
    const bots = Array.from({ length: SEATS }, (_, each) => (each === seat ? one : others)(title))
    wins += winsOf(playOut({ title, options, bots, seed: `${seed} ${name} ${index}` }))[seat]!
  }
  return wins / games
}
