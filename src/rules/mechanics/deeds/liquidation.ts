import { eliminated } from '../../engine/core-events.js'
import type { Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { type Claim, payClaims } from '../debt/debt.js'
import type { Stage } from '../debt/settling.js'
import { BANK, payEverything } from '../money.js'
import { cheapestFirst, deedAt, type DeedState, inCompleteGroup, type Plot } from './deeds.js'
import { type Estate, mortgageOf, mortgageValue, plotsOf } from './estate.js'
import { deedReturned } from './events.js'

/** What selling every building and mortgaging every plot would bring. */
export function liquidationValue<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  state: State,
  seat: Seat,
): Money {
  return plotsOf(estate, state, seat).reduce((sum, plot) => {
    const land = deedAt(state, plot.index).mortgaged ? 0 : mortgageValue(plot)
    return sum + land + estate.buildings.resale(state, plot)
  }, 0)
}

export function outsideCompleteGroups(state: DeedState, plot: Plot): boolean {
  return !inCompleteGroup(state, plot)
}

/** Mortgages the plots that match, cheapest first. */
export function mortgaging<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  matches: (state: State, plot: P) => boolean = () => true,
): Stage<State> {
  return (state, seat) =>
    plotsOf(estate, state, seat)
      .filter((plot) => matches(state, plot))
      .sort(cheapestFirst)
      .map((plot) => mortgageOf(estate, state, seat, plot))
      .find(Boolean)
}

/** Sells one building at a time, from the first plot in this order that may lose one. */
export function sellingBuildings<State extends DeedState, P extends Plot>(
  estate: Estate<State, P>,
  order: (state: State, a: P, b: P) => number,
): Stage<State> {
  return (state, seat) =>
    plotsOf(estate, state, seat)
      .sort((a, b) => order(state, a, b))
      .map((plot) => estate.buildings.sale(state, seat, plot))
      .find(Boolean)
}

export function returnDeeds(context: RuleContext<DeedState>, seat: Seat): void {
  context.state.deeds.forEach(({ owner }, cell) => {
    if (owner === seat) context.emit(deedReturned, { seat, cell })
  })
}

/** The bank takes the player's money and deeds, and pays their creditors in full. */
export function forfeitToBank(context: RuleContext<DeedState>, seat: Seat, unpaid: readonly Claim[]): void {
  payEverything(context, seat, BANK, 'estate')
  returnDeeds(context, seat)
  payClaims(context, BANK, unpaid)
  context.emit(eliminated, { seat })
}
