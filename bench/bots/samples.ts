import { playOut } from '../../src/rules/bots/play-out.js'
import { Random } from '../../src/rules/bots/random.js'
import type { Weights } from '../../src/rules/engine/expert.js'
import type { Length } from '../../src/rules/engine/state.js'
import { type Game, remembering, SEATS, standard, winsOf, withoutTrades } from './games.js'

/** A position from a game between bots, and how that game ended. */
export interface Sample {
  readonly chances: (weights: Weights) => number[]
  readonly wins: readonly number[]
  /** By seat: for an expert, the part of the game still to be played; otherwise 0. */
  readonly skill: readonly number[]
  /** The positions of one game add up to 1. */
  readonly weight: number
}

const SAMPLES_IN_A_GAME = 6
/** Of so many games, one has another number of seats, one another length, and one no trades. */
const CYCLE = 6

/** Plays with the starting weights, so that the result does not depend on an earlier fit. */
const novice = remembering((title, observation, memory, { isPerson }) =>
  title.expert.move(observation, { memory, isPerson, weights: title.expert.startingWeights }),
)

function otherLength({ title, options }: Game, random: Random): Length {
  return { ...options, circles: random.pick(title.id === 'rat-race' ? [3, 6, 10] : [10, 40]) }
}

/** Positions at the start of rounds, from games in which each seat is an expert or a standard bot. */
export function samplesOf(game: Game, games: number, seed: string): Sample[] {
  const { title, name } = game
  return Array.from({ length: games }, (_, index) => {
    const random = new Random(`${seed} ${name} ${index}`)
    const seats = index % CYCLE === 0 ? random.pick([2, 3, 5, 6]) : SEATS
    const options = index % CYCLE === 1 ? otherLength(game, random) : game.options
    const experts = random.pick([0.3, 0.7, 1])
    const isExpert = Array.from({ length: seats }, () => random.chance(experts))
    const stride = Math.ceil((title.id === 'rat-race' ? 300 : options.circles!) / SAMPLES_IN_A_GAME)
    const seen: { round: number; chances: Sample['chances'] }[] = []
    let nextRound = 2 + random.below(stride)

    const bots = isExpert.map((each) => {
      const player = each ? novice : standard
      const bot = (index % CYCLE === 2 ? withoutTrades(player) : player)(title)
      return (observation: Parameters<typeof bot>[0], luck: Random) => {
        if (observation.decision.kind === 'turn') {
          const { round } = observation.view as { round: number }
          if (round >= nextRound) {
            const { circle, seats: seatViews, view } = observation
            seen.push({ round, chances: title.expert.chances({ options, circle, seats: seatViews, view }) })
            nextRound = round + stride
          }
        }
        return bot(observation, luck)
      }
    })
    const match = playOut({ title, options, bots, seed: `${seed} ${name} ${index}` })
    const wins = winsOf(match)
    const length = title.id === 'rat-race' ? match.state.round : options.circles!
    return seen.map(({ round, chances }) => ({
      chances,
      wins,
      skill: isExpert.map((each) => Number(each) * (1 - round / length)),
      weight: 1 / seen.length,
    }))
  }).flat()
}
