import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import { listed, type OrderRules, upTo } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import type { AssetFace } from '../data/faces.js'
import { printedEdition } from '../edition.js'
import type { RatRaceOptions } from '../state.js'
import type { RatRaceView } from '../view-schema.js'
import { openBusiness } from './business.js'
import { strategy } from './index.js'
import { limits, type RatRaceLimits, startingLimits } from './limits.js'
import { type RatRaceObservation, Situation } from './situation.js'

/** Undefined means that the player is asked. */
type Answer = Action | undefined

/** A lap takes about 22 turns, and little is at stake in most of them. */
const UNATTENDED_TURNS = 25

export const orders: OrderRules<RatRaceOptions, RatRaceView, RatRaceLimits> = {
  idleActions: ['quit', 'sellLuxury'],
  dependsOnSecret({ kind, card: id }) {
    const card = kind === 'chance' ? printedEdition.opportunityCard(required(id, 'card')) : {}
    return 'deputies' in card && Boolean(card.deputies)
  },
  unattendedTurns: UNATTENDED_TURNS,
  limits,
  startingLimits,
  withinLimits(observation, chosen) {
    const { kind } = observation.decision
    if (chosen.askAbout.some((topic) => topic === kind)) return undefined
    const wanted = answerOf(observation, chosen)
    const answer = wanted && withinReserve(new Situation(observation), wanted, chosen.reserve)
    return answer?.kind === 'quit' && !chosen.quitJob ? undefined : answer
  },
}

/** Cuts an action down to what the cash above the reserve pays for, which may be to turn it down. */
function withinReserve(me: Situation, action: Action, reserve: Money): Action {
  const { decision } = me
  const legal = listed(decision, action.kind, action.target)
  const spare = me.cash - reserve
  if (action.amount === undefined) {
    const outlay = -(legal?.cashDelta ?? 0)
    return outlay <= 0 || outlay <= spare ? action : safeDefault(decision)
  }
  // An amount is a sum of debt to repay, or a number of shares or deputies at the decision's price.
  const unitPrice = action.kind === 'repayDebt' ? 1 : me.price
  return upTo(legal, Math.min(action.amount, spare / unitPrice)) ?? safeDefault(decision)
}

/** Decisions that the limits do not cover are answered as the standard bot would. */
function answerOf(observation: RatRaceObservation, chosen: RatRaceLimits): Answer {
  const me = new Situation(observation)
  const { kind, card: id } = me.decision
  if (kind === 'marketOffer') return sell(me, chosen)
  if (kind !== 'business' && kind !== 'chance') return strategy(observation)

  const card = me.edition.opportunityCard(required(id, 'card'))
  const spare = me.cash - chosen.reserve
  switch (card.kind) {
    case 'smallBusiness':
    case 'mediumBusiness':
    case 'largeBusiness':
    case 'corruptBusiness':
      return open(me, card, chosen)
    case 'shares':
      return atPrice(
        me,
        card.amount,
        chosen.buyUpTo[card.company],
        me.takeUpTo('buyShares', spare / card.amount),
      )
    case 'countryLand':
    case 'cityLand':
    case 'house':
      return atPrice(
        me,
        card.amount / (card.area ?? 1),
        chosen.buyUpTo[card.kind],
        card.amount <= spare ? me.take('buy') : undefined,
      )
    default:
      return strategy(observation)
  }
}

function open(me: Situation, card: AssetFace, { paybackMonths, reserve }: RatRaceLimits): Answer {
  const paysBack = card.amount <= (card.income ?? 0) * paybackMonths
  const keepsReserve = me.cash + (me.legal('buy')?.cashDelta ?? -card.amount) >= reserve
  return (paysBack && keepsReserve ? openBusiness(me, card) : undefined) ?? safeDefault(me.decision)
}

function atPrice(me: Situation, price: Money, most: Money | null, purchase: Answer): Answer {
  if (most === null) return undefined
  return (price <= most ? purchase : undefined) ?? safeDefault(me.decision)
}

function sell(me: Situation, { sellFrom }: RatRaceLimits): Answer {
  const card = me.edition.marketCard(required(me.decision.card, 'card'))
  const least = card.kind === 'offer' ? sellFrom[card.commodity] : null
  if (least === null) return undefined
  return (me.price >= least ? me.take('sell') : undefined) ?? safeDefault(me.decision)
}
