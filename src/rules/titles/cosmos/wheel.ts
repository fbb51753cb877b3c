import type { Money } from '../../engine/state.js'

export const SEAT_PRICE = 50

interface Sector {
  /** Won if positive, lost if negative. */
  readonly amount: Money
  /** A star allows a second roll. */
  readonly starred?: true
}

/** The Casino's sectors, from 1. The first roll is read on the first six, and the second on the rest. */
export const WHEEL: readonly Sector[] = [
  { amount: 100 },
  { amount: -150, starred: true },
  { amount: 150 },
  { amount: -50, starred: true },
  { amount: 50 },
  { amount: 200, starred: true },
  { amount: 150 },
  { amount: -300 },
  { amount: 400 },
  { amount: -100 },
  { amount: 500 },
  { amount: 200 },
]
