import { newBot } from '../../src/rules/bots/bots.js'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { Random } from '../../src/rules/bots/random.js'
import { diceFrom } from '../../src/rules/engine/dice.js'
import { Match } from '../../src/rules/engine/match.js'
import type { Title } from '../../src/rules/engine/title.js'
import { chancesIn, type Features, featuresOf } from '../../src/rules/review/chances.js'

/** Drawn for each seat. A random bot is rare, since it plays far worse than any person. */
const BOTS = [
  'standard',
  'standard',
  'standard',
  'standard',
  'standard',
  'expert',
  'expert',
  'expert',
  'expert',
  'random',
] as const
const SEATS = [2, 3, 3, 4, 4, 4, 5]
const LENGTHS = [
  { circle: 'round', circles: 10 },
  { circle: 'round', circles: 20 },
  { circle: 'round', circles: 20 },
  { circle: 'round', circles: 20 },
  { circle: 'round', circles: 40 },
  { circle: 'round', circles: 80 },
  { circle: 'lap', circles: 5 },
] as const
/** One game in so many has no limit on its length. They take most of the time. */
const UNTIMED_EVERY = 16
const ROUNDS_OF_A_GAME = 10

/** A position as a round began, and each seat's share of the win. */
export interface Sample {
  readonly features: Features
  /** The yardstick's features: a seat's share of all net worth, its logarithm, and its ratio to an even share. */
  readonly shares: Features
  readonly outcome: readonly number[]
}

/** Plays games among mixed bots, and takes the same number of evenly spaced rounds from each. */
export function samplesOf(title: Title, games: number, purpose: string): Sample[] {
  return Array.from({ length: games }, (_, game) =>
    playOne(title, game, `review:${purpose}:${title.id}:${game}`),
  ).flat()
}

function playOne(title: Title, game: number, seed: string): Sample[] {
  const random = new Random(seed)
  const seats = Math.min(title.seats.max, Math.max(title.seats.min, random.pick(SEATS)))
  const length = game % UNTIMED_EVERY === 0 ? {} : random.pick(LENGTHS)
  const variant = title.id === 'manager' ? { edition: random.pick(['leningrad', 'odessa']) } : {}
  const bots = Array.from({ length: seats }, () => newBot(title, random.pick(BOTS)))
  const dice = diceFrom(() => random.next())
  const { match } = Match.start(title, seats, title.options.parse({ ...variant, ...length }), dice)

  const rounds: Match[] = []
  while (!match.over) {
    if (match.state.round > (rounds.at(-1)?.state.round ?? 0)) rounds.push(match.fork())
    const question = match.questions.at(-1)!
    match.play(question.seat, bots[question.seat]!(new SeatObservation(match, question), random))
  }

  const outcome = chancesIn(title, match.state)
  const offset = random.next() / 2 ** 32
  return Array.from({ length: ROUNDS_OF_A_GAME }, (_, place) => {
    const { state } = rounds[Math.floor(((place + offset) / ROUNDS_OF_A_GAME) * rounds.length)]!
    const worths = state.players.map(({ seat, eliminated }) =>
      eliminated ? null : Math.max(0, title.netWorth(state, seat)),
    )
    const playing = worths.filter((worth) => worth !== null)
    const total = playing.reduce((sum, worth) => sum + worth, 0) || 1
    const shares = worths.map((worth) =>
      worth === null
        ? null
        : [worth / total, Math.log(0.002 + worth / total), (playing.length * worth) / total],
    )
    return { features: featuresOf(title, state), shares, outcome }
  })
}
