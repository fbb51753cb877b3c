import { type Money, playerAt } from '../../engine/state.js'
import type { Handlers } from '../../engine/rule-context.js'
import { type AuctionRules, auctionStep, openAuction } from '../../mechanics/auction/auction.js'
import { debtSteps } from '../../mechanics/debt/settling.js'
import { estateChoices } from '../../mechanics/deeds/estate.js'
import { purchaseStep } from '../../mechanics/deeds/purchase.js'
import { rollChoice, turnPrompt } from '../../mechanics/rolling.js'
import { deedGoods } from '../../mechanics/trade/goods.js'
import { withTrading } from '../../mechanics/trade/trading.js'
import { draw } from './cards.js'
import { estate, insolvency, isClearOfRockets } from './estate.js'
import { fine, unsoldFine } from './fines.js'
import { collapse, rollAndFly } from './flight.js'
import { land } from './landing.js'
import { swapMinds } from './mind-swap.js'
import { seize } from './neighbour.js'
import { editionOf, type EmpireChoice, type EmpireState, type EmpireStep } from './state.js'
import { leaveSubspace } from './subspace.js'

const bidStep = (state: EmpireState): Money => editionOf(state).bidStep

export const auctions: AuctionRules<EmpireState, EmpireStep> = {
  step: bidStep,
  unit: bidStep,
  lowestBid: (state, seat, { price }, decliner) => (seat === decliner ? price : 0) + bidStep(state),
  unsold: (context, cell, decliner) => fine(context, decliner, unsoldFine(context.state, cell), 'unsold'),
}

export const goods = [deedGoods(estate.plots, isClearOfRockets)]

export const steps: Handlers<EmpireState, EmpireStep, EmpireStep> = {
  turn: {
    ask(state, { seat }) {
      const roll: EmpireChoice = rollChoice((context) => rollAndFly(context, seat))
      const actions = [roll, ...estateChoices(estate, state, seat, 'build')]
      return withTrading(goods, state, { seat, kind: 'turn', prompt: turnPrompt, actions })
    },
  },
  land,
  purchase: purchaseStep<EmpireState, EmpireStep>({
    plots: estate.plots,
    asides: (state, seat) => estateChoices(estate, state, seat, 'build'),
    afterDeclining: (context, seat, object) => openAuction(context, auctions, seat, object),
  }),
  auction: auctionStep(auctions),
  ...debtSteps(insolvency),
  leaveSubspace,
  seize,
  rollAgain(context, { seat }) {
    if (playerAt(context.state, seat).turnsToMiss === 0) context.next({ step: 'turn', seat })
  },
  drawInZone: (context, { seat }) => draw(context, seat, 'zone'),
  swapMinds: (context, { seat }) => swapMinds(context, seat),
  collapse: (context, { seat, distance }) => collapse(context, seat, distance),
}
