import { type Features, predict } from '../../src/rules/review/chances.js'

const STEPS = 25
/** Shrinks weights towards 0, so that features which say the same thing do not grow against each other. */
const RIDGE = 1

/** Fits a multinomial logit by Newton's method, with half steps, which do not overshoot from a start at 0. */
export function fitLogit(samples: readonly { features: Features; outcome: readonly number[] }[]): number[] {
  const size = samples[0]?.features.find((row) => row)?.length ?? 0
  let weights = Array<number>(size).fill(0)
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => -RIDGE * weight)
    const hessian = weights.map((_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)))
    for (const { features, outcome } of samples) {
      const chances = predict(features, weights)
      const mean = weights.map((_, index) =>
        chances.reduce((sum, chance, seat) => sum + chance * (features[seat]?.[index] ?? 0), 0),
      )
      features.forEach((values, seat) => {
        const centred = values?.map((value, index) => value - mean[index]!) ?? []
        centred.forEach((value, row) => {
          gradient[row]! += outcome[seat]! * value
          centred.forEach((other, column) => (hessian[row]![column]! += chances[seat]! * value * other))
        })
      })
    }
    const change = solve(hessian, gradient)
    weights = weights.map((weight, index) => weight + change[index]! / 2)
  }
  return weights.map((weight) => Number(weight.toFixed(3)))
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: readonly (readonly number[])[], vector: readonly number[]): number[] {
  let rows = matrix.map((row, index) => [...row, vector[index]!])
  for (let pivot = 0; pivot < rows.length; pivot++) {
    const unit = rows[pivot]!.map((value) => value / rows[pivot]![pivot]!)
    rows = rows.map((row, index) =>
      index === pivot ? unit : row.map((value, column) => value - row[pivot]! * unit[column]!),
    )
  }
  return rows.map((row) => row.at(-1)!)
}
