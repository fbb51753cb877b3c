import type { Cell } from '../../engine/components.js'
import { flag, list, record, whole } from '../../engine/fields.js'
import { type CellIndex, type CoreState, required, type Money, type Seat } from '../../engine/state.js'
import type { CellLayout } from '../board.js'

/** A cell that can be owned. */
export interface Plot extends Cell, CellLayout {
  readonly price: Money
  readonly rents: readonly Money[]
}

export interface Deed {
  owner: Seat | null
  mortgaged: boolean
  /** How far it is built up; 0 is empty. */
  level: number
}

export interface DeedState extends CoreState {
  /** By cell. A cell that cannot be owned keeps a blank deed. */
  deeds: Deed[]
}

export function blankDeeds(cells: number): Deed[] {
  return Array.from({ length: cells }, () => ({ owner: null, mortgaged: false, level: 0 }))
}

export function deedAt(state: DeedState, cell: CellIndex): Deed {
  return required(state.deeds[cell], 'deed')
}

export function plotAt<P extends Plot>(plots: readonly P[], cell: CellIndex): P {
  return required(
    plots.find(({ index }) => index === cell),
    'plot',
  )
}

export { cellOfTarget, cellTarget } from './targets.js'

export function ownedBy<P extends Plot>(state: DeedState, plots: readonly P[], seat: Seat): P[] {
  return plots.filter(({ index }) => deedAt(state, index).owner === seat)
}

/** Whether one player owns the plot's whole group, with none of it mortgaged. Never so without a group. */
export function inCompleteGroup(state: DeedState, plot: Plot): boolean {
  const { owner } = deedAt(state, plot.index)
  return (
    plot.group !== undefined &&
    owner !== null &&
    plot.siblings.every((cell) => deedAt(state, cell).owner === owner && !deedAt(state, cell).mortgaged)
  )
}

export function isEmpty(state: DeedState, plot: Plot): boolean {
  return deedAt(state, plot.index).level === 0
}

export function inEmptyGroup(state: DeedState, plot: Plot): boolean {
  return plot.siblings.every((cell) => deedAt(state, cell).level === 0)
}

export function rentAtLevel(state: DeedState, plot: Plot): Money {
  return required(plot.rents[deedAt(state, plot.index).level], 'rent')
}

/** The rent for the plot's level, doubled on an empty plot of a complete group. */
export function rentDoubledByGroup(state: DeedState, plot: Plot): Money {
  return rentAtLevel(state, plot) * (isEmpty(state, plot) && inCompleteGroup(state, plot) ? 2 : 1)
}

/** Sorting is stable, so board order breaks ties. */
export function cheapestFirst(a: Plot, b: Plot): number {
  return a.price - b.price
}

const deedRecord = record('Deed', 'The ownership of a cell that can be bought.', {
  cell: whole('The cell.'),
  owner: whole('The seat that owns it; null if none does.').nullable(),
  mortgaged: flag('Whether it is mortgaged.'),
  level: whole('How far it is built up, as an index into the rents of the cell; 0 is empty.'),
})

export const deedsField = list(deedRecord, 'Every cell that can be bought, in board order.')

export function viewDeeds(state: DeedState, plots: readonly Plot[]): (Deed & { cell: CellIndex })[] {
  return plots.map(({ index: cell }) => {
    const { owner, mortgaged, level } = deedAt(state, cell)
    return { cell, owner, mortgaged, level }
  })
}
