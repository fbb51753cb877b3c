import type { Money, Seat } from '../../engine/state.js'
import { evenBuildings } from '../../mechanics/buildings/even.js'
import type { Insolvency } from '../../mechanics/debt/settling.js'
import { inEmptyGroup } from '../../mechanics/deeds/deeds.js'
import { type Estate, estateChoices, estateValue, mortgageValue } from '../../mechanics/deeds/estate.js'
import {
  forfeitToBank,
  liquidationValue,
  mortgaging,
  outsideCompleteGroups,
  sellingBuildings,
} from '../../mechanics/deeds/liquidation.js'
import { cashOf } from '../../mechanics/money.js'
import { returnHand } from './market/hands.js'
import {
  sellingShares,
  shareSales,
  sharesOf,
  surrenderShares,
  transferAll,
  valueOf,
} from './market/shares.js'
import { type BusinessmanState, type BusinessmanStep, editionOf } from './state.js'

export const estate: Estate<BusinessmanState> = {
  plots: (state) => editionOf(state).holdings,
  mayMortgage: inEmptyGroup,
  redemptionPrice: mortgageValue,
  buildings: evenBuildings((state: BusinessmanState) => editionOf(state).ladder),
}

export const insolvency: Insolvency<BusinessmanState, BusinessmanStep> = {
  raisable: (state, seat) => valueOf(state, sharesOf(state, seat)) + liquidationValue(estate, state, seat),
  sales: (state, seat) => [...shareSales(state, seat), ...estateChoices(estate, state, seat, 'raise')],
  stages: [
    sellingShares,
    mortgaging(estate, outsideCompleteGroups),
    sellingBuildings(estate, (_state, a, b) => (a.buildingPrice ?? 0) - (b.buildingPrice ?? 0)),
    mortgaging(estate),
  ],
  ruin(context, seat, unpaid) {
    transferAll(context, surrenderShares, seat, sharesOf(context.state, seat))
    returnHand(context, seat)
    forfeitToBank(context, seat, unpaid)
  },
}

export function netWorth(state: BusinessmanState, seat: Seat): Money {
  return cashOf(state, seat) + valueOf(state, sharesOf(state, seat)) + estateValue(estate, state, seat)
}
