import type { Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Stage } from '../../mechanics/debt/settling.js'
import { cellTarget, cheapestFirst, ownedBy, type Plot } from '../../mechanics/deeds/deeds.js'
import type { PlotChoice } from '../../mechanics/deeds/estate.js'
import { deedReturned } from '../../mechanics/deeds/events.js'
import { BANK, pay } from '../../mechanics/money.js'
import { bankTokenPlaced } from './events.js'
import { allPlanets, type CosmosState } from './state.js'

export function planetsOf(state: CosmosState, seat: Seat): Plot[] {
  return ownedBy(state, allPlanets(state), seat)
}

/** The printed prices, which is also what the bank would pay. */
export function planetsValue(state: CosmosState, seat: Seat): Money {
  return planetsOf(state, seat).reduce((sum, { price }) => sum + price, 0)
}

export function handToBank(context: RuleContext<CosmosState>, seat: Seat, { index: cell }: Plot): void {
  context.emit(deedReturned, { seat, cell })
  context.emit(bankTokenPlaced, { cell })
}

function saleOf(seat: Seat, planet: Plot): PlotChoice<CosmosState> {
  const { index: cell, price } = planet
  return {
    kind: 'sell',
    target: cellTarget(cell),
    cell,
    cashDelta: price,
    flow: 'aside',
    label: (say) => ({
      ru: `Продать банку ${say.cell(cell)} за ${say.money(price)}`,
      en: `Sell ${say.cell(cell)} to the bank for ${say.money(price)}`,
    }),
    perform(context) {
      handToBank(context, seat, planet)
      pay(context, BANK, seat, price, 'sale')
    },
  }
}

export function sales(state: CosmosState, seat: Seat): PlotChoice<CosmosState>[] {
  return planetsOf(state, seat).map((planet) => saleOf(seat, planet))
}

export const sellingCheapest: Stage<CosmosState> = (state, seat) => {
  const [cheapest] = planetsOf(state, seat).sort(cheapestFirst)
  return cheapest && saleOf(seat, cheapest)
}
