import type { Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { type AuctionRules, auctionStep, openAuction } from '../../mechanics/auction/auction.js'
import { debtSteps } from '../../mechanics/debt/settling.js'
import { isEmpty } from '../../mechanics/deeds/deeds.js'
import { estateChoices } from '../../mechanics/deeds/estate.js'
import { purchaseStep } from '../../mechanics/deeds/purchase.js'
import { rollChoice, throwPair, turnPrompt } from '../../mechanics/rolling.js'
import { advance } from '../../mechanics/track.js'
import { deedGoods } from '../../mechanics/trade/goods.js'
import { withTrading } from '../../mechanics/trade/trading.js'
import { draw } from './cards.js'
import { currencyExchange } from './dollars.js'
import { estate } from './estate.js'
import { insolvency } from './insolvency.js'
import { lossPolicyIssued } from './insurance-events.js'
import { insuranceOffer } from './insurance.js'
import { land } from './landing.js'
import {
  type BusinessChoice,
  type BusinessState,
  type BusinessStep,
  type BusinessContext,
  editionOf,
} from './state.js'
import { track } from './track.js'

export const auctions: AuctionRules<BusinessState, BusinessStep> = {
  step: (state) => editionOf(state).bidStep,
  unit: () => 1,
  lowestBid: () => 1,
}

export const goods = [deedGoods(estate.plots, isEmpty)]

function roll(seat: Seat): BusinessChoice {
  return rollChoice((context) => advance(context, track, seat, throwPair(context, seat).total))
}

export function beginTurn(context: BusinessContext, seat: Seat): void {
  context.next({ step: 'turn', seat }, { step: 'insuranceOffer', seat })
}

export const steps: Handlers<BusinessState, BusinessStep, BusinessStep> = {
  turn: {
    ask: (state, { seat }) =>
      withTrading(goods, state, {
        seat,
        kind: 'turn',
        prompt: turnPrompt,
        actions: [roll(seat), ...estateChoices(estate, state, seat, 'build')],
      }),
  },
  land,
  purchase: purchaseStep<BusinessState, BusinessStep>({
    plots: estate.plots,
    asides: (state, seat) => estateChoices(estate, state, seat, 'redeem'),
    afterDeclining: (context, seat, plot) => openAuction(context, auctions, seat, plot),
  }),
  auction: auctionStep(auctions),
  ...debtSteps(insolvency),
  drawLottery: (context, { seat }) => draw(context, seat, 'lottery'),
  currencyExchange,
  issuePolicy: (context, { seat }) => context.emit(lossPolicyIssued, { seat }),
  insuranceOffer,
}
