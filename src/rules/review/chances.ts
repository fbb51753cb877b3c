import { spectatorOverview, weightsOf, winningChances } from '../bots/expert/expert-bot.js'
import { circleOf } from '../engine/length.js'
import type { CoreState } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { ROUNDS_TO_A_LAP } from '../mechanics/bots/portfolio.js'
import { CHANCE_WEIGHTS } from './fitted.js'

/** Keeps the logarithm of a hopeless seat's chance, or of its share, within bounds. */
const FLOOR = 0.002
/** How many rounds an untimed game is taken to have left. */
const UNTIMED_ROUNDS = 100

/** A row of numbers for each seat; null for one that is out. */
export type Features = readonly (readonly number[] | null)[]

/** Each seat's chance of winning, from public facts alone. In a finished game the winners share it. */
export function chancesIn(title: Title, state: CoreState): number[] {
  if (state.result) return winningChances({ title, state })
  return predict(featuresOf(title, state), CHANCE_WEIGHTS[title.id] ?? [1])
}

/**
 * The expert's own estimate assumes that everyone plays on as it would. Net worth and cash stand beside it, so that
 * fitting can allow for players who do not. Each comes twice, since it counts differently near the end.
 */
export function featuresOf(title: Title, state: CoreState): Features {
  const overview = spectatorOverview({ title, state })
  const estimates = title.expert.chances(overview)(weightsOf(title))
  const playing = overview.seats.filter(({ eliminated }) => !eliminated)
  const meanWorth = playing.reduce((sum, { netWorth }) => sum + Math.abs(netWorth), 0) / playing.length || 1
  const lateness = 1 / Math.sqrt(1 + roundsLeft(state))
  return overview.seats.map(({ index, eliminated, netWorth, cash }) => {
    if (eliminated) return null
    const worth = netWorth / meanWorth
    const terms = [
      Math.log(FLOOR + (estimates[index] ?? 0)),
      worth,
      Math.log(FLOOR + Math.max(0, worth)),
      Math.tanh(cash / meanWorth),
    ]
    return [...terms, ...terms.map((term) => term * lateness)]
  })
}

/** A multinomial logit over the seats that are still playing. */
export function predict(features: Features, weights: readonly number[]): number[] {
  const scores = features.map(
    (row) => row?.reduce((sum, value, index) => sum + value * (weights[index] ?? 0), 0) ?? -Infinity,
  )
  const highest = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - highest))
  const total = odds.reduce((sum, each) => sum + each, 0)
  return odds.map((each) => each / total)
}

/** To four places, which is finer than the estimates are. */
export function rounded(chance: number): number {
  return Math.round(chance * 10_000) / 10_000 + 0
}

function roundsLeft(state: CoreState): number {
  const { circles, circle } = state.options
  if (circles === null) return UNTIMED_ROUNDS
  return circle === 'lap' ? (circles - circleOf(state) + 0.5) * ROUNDS_TO_A_LAP : circles - circleOf(state)
}
