import type { Money, Seat } from '../../engine/state.js'
import { evenBuildings } from '../../mechanics/buildings/even.js'
import type { BuildingState } from '../../mechanics/buildings/events.js'
import { returnKeptCards } from '../../mechanics/cards/kept.js'
import type { Insolvency } from '../../mechanics/debt/settling.js'
import { cheapestFirst, deedAt, isEmpty, type Plot } from '../../mechanics/deeds/deeds.js'
import { type Estate, estateChoices, estateValue, mortgageValue } from '../../mechanics/deeds/estate.js'
import {
  forfeitToBank,
  liquidationValue,
  mortgaging,
  outsideCompleteGroups,
  sellingBuildings,
} from '../../mechanics/deeds/liquidation.js'
import { cashOf } from '../../mechanics/money.js'
import { allPlots, editionOf, type ManagerState, type ManagerStep } from './state.js'

const even = evenBuildings((state: ManagerState) => editionOf(state).ladder)

function builtThisTurn({ turn }: BuildingState, plot: Plot): boolean {
  return turn.builtOn?.includes(plot.index) ?? false
}

export const estate: Estate<ManagerState> = {
  plots: allPlots,
  mayMortgage: isEmpty,
  redemptionPrice: mortgageValue,
  buildings: {
    ...even,
    next: (state, seat, plot) => (builtThisTurn(state, plot) ? undefined : even.next(state, seat, plot)),
  },
}

function mostBuiltFirst(state: ManagerState, a: Plot, b: Plot): number {
  return deedAt(state, b.index).level - deedAt(state, a.index).level || cheapestFirst(a, b)
}

export const insolvency: Insolvency<ManagerState, ManagerStep> = {
  raisable: (state, seat) => liquidationValue(estate, state, seat),
  sales: (state, seat) => estateChoices(estate, state, seat, 'raise'),
  stages: [
    mortgaging(estate, outsideCompleteGroups),
    mortgaging(estate),
    sellingBuildings(estate, mostBuiltFirst),
    mortgaging(estate),
  ],
  ruin(context, seat, unpaid) {
    returnKeptCards(context, seat)
    forfeitToBank(context, seat, unpaid)
  },
}

export function netWorth(state: ManagerState, seat: Seat): Money {
  return cashOf(state, seat) + estateValue(estate, state, seat)
}
