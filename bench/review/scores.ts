export interface Forecast {
  readonly chance: number
  /** The seat's share of the win. */
  readonly won: number
}

export interface Band {
  readonly count: number
  readonly predicted: number
  readonly happened: number
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

export function brierScore(forecasts: readonly Forecast[]): number {
  return mean(forecasts.map(({ chance, won }) => (chance - won) ** 2))
}

/** Predictions of 0-10%, of 10-20%, and so on. */
export function tenthsByValue(forecasts: readonly Forecast[]): Band[] {
  return bands((tenth) => forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth))
}

/** The lowest tenth of the predictions, the next, and so on. */
export function tenthsByRank(forecasts: readonly Forecast[]): Band[] {
  const sorted = forecasts.toSorted((one, other) => one.chance - other.chance)
  return bands((tenth) => sorted.slice((tenth * sorted.length) / 10, ((tenth + 1) * sorted.length) / 10))
}

export function widestGap(tenths: readonly Band[]): number {
  return Math.max(...tenths.map(({ predicted, happened }) => Math.abs(predicted - happened)))
}

function bands(members: (tenth: number) => readonly Forecast[]): Band[] {
  return Array.from({ length: 10 }, (_, tenth) => members(tenth))
    .filter((band) => band.length > 0)
    .map((band) => ({
      count: band.length,
      predicted: mean(band.map(({ chance }) => chance)),
      happened: mean(band.map(({ won }) => won)),
    }))
}
