import type { Cell, Place } from '../engine/components.js'
import { type CellIndex, required } from '../engine/state.js'

/** A cell as a title's data lists it. */
export type Printed = Omit<Cell, 'index' | 'place'>

export interface CellLayout {
  readonly index: CellIndex
  readonly place: Place
  /** All the cells of its group, itself included. */
  readonly siblings: readonly CellIndex[]
}

/** Numbers the cells in the order listed, and gives each its place on the drawn board. */
export function layOut<P extends Printed>(
  printed: readonly P[],
  places: readonly Place[],
): readonly (P & CellLayout)[] {
  return printed.map((cell, index) => ({
    ...cell,
    index,
    place: required(places[index], `place for cell ${index}`),
    siblings:
      cell.group === undefined
        ? [index]
        : printed.flatMap((other, each) => (other.group === cell.group ? [each] : [])),
  }))
}

/** The places round a rectangle, clockwise from its bottom right corner. `inset` is for a ring inside another. */
export function ringPlaces(columns: number, rows: number, inset = 0): Place[] {
  const [right, bottom] = [columns - 1, rows - 1]
  const side = (length: number, at: (step: number) => [number, number]): Place[] =>
    Array.from({ length }, (_, step) => at(step)).map(([x, y]) => ({
      x: x + inset,
      y: y + inset,
      width: 1,
      height: 1,
    }))
  return [
    ...side(right, (step) => [right - step, bottom]),
    ...side(bottom, (step) => [0, bottom - step]),
    ...side(right, (step) => [step, 0]),
    ...side(bottom, (step) => [right, step]),
  ]
}
