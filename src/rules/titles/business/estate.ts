import type { Money, Seat } from '../../engine/state.js'
import { isEmpty } from '../../mechanics/deeds/deeds.js'
import { type Estate, estateValue, mortgageValue } from '../../mechanics/deeds/estate.js'
import { cashOf } from '../../mechanics/money.js'
import type { BusinessPlot } from './board.js'
import { buildings } from './buildings.js'
import { dollarWorth } from './dollars.js'
import { allPlots, type BusinessState } from './state.js'

export const estate: Estate<BusinessState, BusinessPlot> = {
  plots: allPlots,
  mayMortgage: isEmpty,
  redemptionPrice: mortgageValue,
  buildings,
}

/** Both currencies, counted in roubles. */
export function moneyOf(state: BusinessState, seat: Seat): Money {
  return cashOf(state, seat) + dollarWorth(state, seat)
}

export function netWorth(state: BusinessState, seat: Seat): Money {
  return moneyOf(state, seat) + estateValue(estate, state, seat)
}
