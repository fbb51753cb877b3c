import { type FigureReader, MAX_SUM, sumFigure } from '../../engine/figures.js'
import type { CellIndex, Money } from '../../engine/state.js'

export const FIRST_ROLL_SECTORS = 6

export interface Sector {
  /** Won if positive, lost if negative. */
  readonly amount: Money
  /** A star allows a second roll. */
  readonly starred?: true
}

/** The Casino's sectors, from 1. The first roll is read on the first six, and the second on the rest. */
const WHEEL: readonly Sector[] = [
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

export function readWheel(figures: FigureReader, cells: readonly CellIndex[]): Sector[] {
  return WHEEL.map((sector, index) => {
    const name = [`Сектор ${index + 1} в Казино`, `Casino sector ${index + 1}`] as const
    const spec = sumFigure(name, sector.amount, { min: -MAX_SUM, cells })
    return { ...sector, amount: figures.readOne(`sector.${index + 1}`, spec) }
  })
}

/** What each face of the die wins or loses on the second roll. */
export function secondRoll(wheel: readonly Sector[]): Money[] {
  return wheel.slice(FIRST_ROLL_SECTORS).map(({ amount }) => amount)
}
