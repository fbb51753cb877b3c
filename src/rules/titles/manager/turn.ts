import { type Money, playerAt, type Seat } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { type AuctionRules, auctionStep, openAuction } from '../../mechanics/auction/auction.js'
import { debtSteps } from '../../mechanics/debt/settling.js'
import { isEmpty } from '../../mechanics/deeds/deeds.js'
import { estateChoices } from '../../mechanics/deeds/estate.js'
import { purchaseStep } from '../../mechanics/deeds/purchase.js'
import { countDouble, rollChoice, throwPair, turnPrompt } from '../../mechanics/rolling.js'
import { advance } from '../../mechanics/track.js'
import { deedGoods, type Goods, keptCardGoods } from '../../mechanics/trade/goods.js'
import { withTrading } from '../../mechanics/trade/trading.js'
import { estate, insolvency } from './estate.js'
import { heldPrompt, leaveAndMove, sendToExchange, waysOut } from './exchange.js'
import { land } from './landing.js'
import {
  allPlots,
  editionOf,
  type ManagerChoice,
  type ManagerState,
  type ManagerStep,
  type ManagerContext,
} from './state.js'
import { track } from './track.js'

const DOUBLES_TO_THE_EXCHANGE = 3

const bidStep = (state: ManagerState): Money => editionOf(state).bidStep

export const auctions: AuctionRules<ManagerState, ManagerStep> = {
  step: bidStep,
  unit: bidStep,
  lowestBid: bidStep,
}

export const goods: Goods<ManagerState>[] = [deedGoods(allPlots, isEmpty), keptCardGoods('release')]

function rollAndMove(context: ManagerContext, seat: Seat): void {
  const { total, double } = throwPair(context, seat)
  if (double && countDouble(context, seat) === DOUBLES_TO_THE_EXCHANGE)
    return sendToExchange(context, seat, 'doubles')
  advance(context, track, seat, total)
  if (double) context.next({ step: 'rollAgain', seat })
}

export const steps: Handlers<ManagerState, ManagerStep, ManagerStep> = {
  turn: {
    ask(state, { seat }) {
      const { held } = playerAt(state, seat)
      const moves: ManagerChoice[] = held
        ? waysOut(state, seat, held.attempts)
        : [rollChoice((context) => rollAndMove(context, seat))]
      return withTrading(goods, state, {
        seat,
        kind: 'turn',
        prompt: held ? heldPrompt(held.attempts) : turnPrompt,
        actions: [...moves, ...estateChoices(estate, state, seat, 'build')],
      })
    },
  },
  land,
  purchase: purchaseStep<ManagerState, ManagerStep>({
    plots: allPlots,
    asides: (state, seat) => estateChoices(estate, state, seat, 'redeem'),
    afterDeclining: (context, seat, plot) => openAuction(context, auctions, seat, plot),
  }),
  auction: auctionStep(auctions),
  ...debtSteps(insolvency),
  rollAgain(context, { seat }) {
    if (!playerAt(context.state, seat).held) context.next({ step: 'turn', seat })
  },
  leaveExchange: (context, { seat, distance }) => leaveAndMove(context, seat, distance, 'fee'),
}
