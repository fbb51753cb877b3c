import { type Holding, holding } from '../../engine/holding.js'
import type { Money, Seat } from '../../engine/state.js'
import { cellTarget, deedAt, type DeedState, type Plot } from './deeds.js'
import { type Estate, plotsOf, plotValue } from './estate.js'

export function deedHolding(state: DeedState, plot: Plot, value: Money): Holding {
  const { index: cell, name } = plot
  const { level, mortgaged } = deedAt(state, cell)
  return holding({ key: cellTarget(cell), kind: 'deed', label: () => name, cell, level, mortgaged, value })
}

/** A seat's deeds in board order, each valued with its buildings. */
export function deedHoldings<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
): Holding[] {
  return plotsOf(estate, state, seat).map((plot) => deedHolding(state, plot, plotValue(estate, state, plot)))
}
