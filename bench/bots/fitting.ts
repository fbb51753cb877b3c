import type { Weights } from '../../src/rules/engine/expert.js'
import type { Sample } from './samples.js'

/*
 * Finds the weights under which the winners of the sampled games were likeliest, by Fisher scoring on their logarithms.
 * One more parameter takes up the experts' edge over standard bots, which would otherwise be credited to whatever
 * experts happen to hold. It is dropped afterwards.
 */

/** The pull of each weight towards its starting value, as that of a normal prior on its logarithm. */
const PRIOR = 2
const ROUNDS = 7
const NUDGE = 0.01
const LEAST_CHANCE = 0.002

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0)

/** By Gaussian elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: readonly number[][], vector: readonly number[]): number[] {
  const rows = matrix.map((row, at) => [...row, vector[at]!])
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!
      pivot.forEach((value, column) => (row[column]! -= factor * value))
    }
  })
  return rows.map((row, at) => row.at(-1)! / row[at]!)
}

export function fit(
  start: Weights,
  samples: readonly Sample[],
): { weights: Weights; before: number; after: number } {
  const names = Object.keys(start)
  const weightsAt = (point: readonly number[]): Weights =>
    Object.fromEntries(names.map((name, at) => [name, start[name]! * Math.exp(point[at]!)]))

  const predict = (point: readonly number[]): number[][] => {
    const weights = weightsAt(point)
    return samples.map(({ chances, skill }) => {
      const odds = chances(weights).map(
        (chance, seat) => (chance + LEAST_CHANCE) * Math.exp(point.at(-1)! * skill[seat]!),
      )
      const total = sum(odds)
      return odds.map((each) => each / total)
    })
  }
  const lossOf = (predicted: readonly number[][]): number =>
    sum(
      samples.map(
        ({ wins, weight }, at) =>
          -weight * sum(wins.map((win, seat) => win * Math.log(predicted[at]![seat]!))),
      ),
    )
  const penalised = (point: readonly number[]): number =>
    lossOf(predict(point)) + (PRIOR / 2) * sum(point.map((each) => each * each))

  let point = Array<number>(names.length + 1).fill(0)
  const games = sum(samples.map(({ weight }) => weight))
  const before = lossOf(predict(point)) / games
  for (let round = 0; round < ROUNDS; round++) {
    const here = predict(point)
    const nudged = point.map((value, at) => predict(point.with(at, value + NUDGE)))
    const gradient = point.map((value) => -PRIOR * value)
    const information = point.map((_, row) => point.map((_, column): number => (row === column ? PRIOR : 0)))
    samples.forEach(({ wins, weight }, at) =>
      here[at]!.forEach((chance, seat) => {
        const slopes = nudged.map((each) => Math.log(each[at]![seat]! / chance) / NUDGE)
        slopes.forEach((slope, row) => {
          gradient[row]! += weight * (wins[seat]! - chance) * slope
          slopes.forEach((other, column) => (information[row]![column]! += weight * chance * slope * other))
        })
      }),
    )
    const direction = solve(information, gradient)
    const loss = penalised(point)
    const from = point
    const steps = [1, 0.5, 0.2].map((length) => from.map((value, at) => value + length * direction[at]!))
    point = steps.find((each) => penalised(each) < loss) ?? from
    if (point === from) break
  }
  const weights = Object.entries(weightsAt(point)).map(([name, value]) => [
    name,
    Number(value.toPrecision(3)),
  ])
  return { weights: Object.fromEntries(weights), before, after: lossOf(predict(point)) / games }
}
