import type { Weights } from '../../../engine/expert.js'

export const STARTING_WEIGHTS = {
  /** How far final worth strays from its estimate: for the payments foreseen, for each turn left, and for the potential of begun groups. */
  noise: 0.7,
  drift: 0.15,
  potentialNoise: 1,
  /** How widely future cash is spread, when a payment is set against it. */
  spread: 2,
  ruin: 1,
  /** What raising a sum by selling buildings costs, as a multiple of the sum. */
  forcedSale: 1.2,
  /** The part of the worst rent that a player keeps back from building. */
  reserve: 0.4,
  /** The part of a player's free funds that goes into buildings. */
  investment: 0.8,
  /** What rents after the next turn count for. */
  laterRent: 1,
  /** The gain from holding more cash than rivals at auctions, in the next round and after it. */
  nextAuctions: 0.6,
  laterAuctions: 0.4,
  /** What a plot that is still to be found earns in a turn, for its price. */
  freePlots: 0.02,
  /** The chance of getting a plot that a group lacks: by landing on it first, and by a trade. */
  finding: 1.2,
  trading: 0.15,
  /** What the potential of other groups counts for, after the best one. */
  otherGroups: 0.5,
  /** For what the title adds. */
  savings: 1,
  bonus: 1,
}

export type WeightName = keyof typeof STARTING_WEIGHTS
export type PropertyWeights = Weights<WeightName>
