import { parseSum } from '../language/parseSum'

export interface Range {
  min: number
  max: number
  step: number
}

/** The amount in a box, or null while it is not one that the action takes. */
export function amountIn(typed: string, { min, max, step }: Range): number | null {
  const amount = parseSum(typed) ?? NaN
  return amount >= min && amount <= max && (amount - min) % step === 0 ? amount : null
}
