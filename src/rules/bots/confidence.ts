/** The normal quantile that leaves 2.5% on each side. */
const Z = 1.959964

/** A share of wins from 0 to 1, and the bounds of its 95% confidence interval. */
export interface Interval {
  readonly share: number
  readonly low: number
  readonly high: number
}

/** Wilson's score interval, which stays honest for few games and for shares near 0 or 1. */
export function winInterval(wins: number, games: number): Interval {
  if (games === 0) return { share: 0, low: 0, high: 1 }
  // Split wins are fractions, whose sum may pass the number of games by a rounding error.
  const share = Math.min(1, wins / games)
  const weight = games + Z ** 2
  const centre = (wins + Z ** 2 / 2) / weight
  const margin = (Z * Math.sqrt(games * share * (1 - share) + Z ** 2 / 4)) / weight
  const rounded = (value: number): number => Math.round(Math.max(0, value) * 1e4) / 1e4
  return { share: rounded(share), low: rounded(centre - margin), high: rounded(centre + margin) }
}
