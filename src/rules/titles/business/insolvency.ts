import { eliminated } from '../../engine/core-events.js'
import type { Seat } from '../../engine/state.js'
import { type Insolvency, raiseCash } from '../../mechanics/debt/settling.js'
import { cheapestFirst } from '../../mechanics/deeds/deeds.js'
import { estateChoices, plotsOf } from '../../mechanics/deeds/estate.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import {
  forfeitToBank,
  liquidationValue,
  mortgaging,
  outsideCompleteGroups,
  sellingBuildings,
} from '../../mechanics/deeds/liquidation.js'
import { payEverything } from '../../mechanics/money.js'
import { dollarSales, dollarWorth, sellingDollars } from './dollars.js'
import { estate } from './estate.js'
import { lossPolicyVoided } from './insurance-events.js'
import { isInsured } from './insurance.js'
import { hasEnterprise } from './ladder.js'
import { endMeasures } from './measures.js'
import type { BusinessState, BusinessStep, BusinessContext } from './state.js'

const sellingBranchesThenEnterprises = sellingBuildings(
  estate,
  (state, a, b) =>
    Number(hasEnterprise(state, a.index)) - Number(hasEnterprise(state, b.index)) || cheapestFirst(a, b),
)

/** The bank buys every building, and the creditor takes the money and the patents as they stand. */
function forfeitToCreditor(context: BusinessContext, seat: Seat, creditor: Seat): void {
  raiseCash(context, [sellingBranchesThenEnterprises], seat, Infinity)
  payEverything(context, seat, creditor, 'estate')
  for (const { index: cell } of plotsOf(estate, context.state, seat)) {
    context.emit(deedPassed, { cell, from: seat, to: creditor })
  }
  context.emit(eliminated, { seat })
}

export const insolvency: Insolvency<BusinessState, BusinessStep> = {
  raisable: (state, seat) => dollarWorth(state, seat) + liquidationValue(estate, state, seat),
  sales: (state, seat) => [...dollarSales(state, seat), ...estateChoices(estate, state, seat, 'raise')],
  stages: [
    sellingDollars,
    mortgaging(estate, outsideCompleteGroups),
    // An enterprise is sold for dollars, which are converted before another is touched.
    (...need) => sellingDollars(...need) ?? sellingBranchesThenEnterprises(...need),
    mortgaging(estate),
  ],
  ruin(context, seat, [claim]) {
    endMeasures(context, seat)
    if (isInsured(context.state, seat)) context.emit(lossPolicyVoided, { seat })
    if (typeof claim?.to === 'number') forfeitToCreditor(context, seat, claim.to)
    else forfeitToBank(context, seat, [])
  },
}
