import { type Action, actionFor } from '../engine/action.js'
import type { Objection } from '../engine/objection.js'
import { listed, type Observation, type OrderRules } from '../engine/observation.js'
import type { Length } from '../engine/state.js'
import {
  type Errand,
  isBeforeRoll,
  type Lapse,
  limitsOf,
  type OfferErrand,
  type Orders,
  type PlotErrand,
} from './orders.js'

type Rules = OrderRules<Length, object>

const CANNOT = { build: 'cannotBuild', mortgage: 'cannotMortgage', redeem: 'cannotRedeem' } as const

/** Takes errands off the queue up to the first that still applies. Those before it lapse. */
export function nextErrand(
  rules: Rules,
  orders: Orders,
  observation: Observation<Length, object>,
): { orders: Orders; action?: Action } {
  const [errand, ...queue] = orders.queue
  if (!errand || !isBeforeRoll(observation.decision)) return { orders }
  const outcome = attemptErrand(rules, orders, errand, observation)
  if ('kind' in outcome) return { orders: { ...orders, queue }, action: outcome }
  return nextErrand(rules, { ...orders, queue, lapsed: [...orders.lapsed, outcome] }, observation)
}

/** The action that carries out an errand before a roll, or why the rules or the player's limits do not allow it. */
export function attemptErrand(
  rules: Rules,
  orders: Orders,
  errand: Errand,
  observation: Observation<Length, object>,
): Action | Lapse {
  const outcome =
    errand.kind === 'offer' ? attemptOffer(errand, observation) : attemptOnPlot(rules, errand, observation)
  if (!('kind' in outcome)) return outcome
  const keepsUsualReserve = orders.preset === 'LIMITS'
  const crossed = rules.queue?.limitCrossed(outcome, observation, limitsOf(rules, orders), keepsUsualReserve)
  return crossed ? lapse(errand, 'overLimit', crossed) : outcome
}

function attemptOnPlot(
  rules: Rules,
  errand: PlotErrand,
  observation: Observation<Length, object>,
): Action | Lapse {
  const { kind, cell } = errand
  const legal = observation.decision.actions.find((each) => each.kind === kind && each.cell === cell)
  return legal
    ? actionFor(legal)
    : lapse(errand, CANNOT[kind], rules.queue?.obstacle(kind, cell, observation))
}

function attemptOffer(errand: OfferErrand, { decision }: Observation<Length, object>): Action | Lapse {
  const terms = listed(decision, 'offer')?.offer
  if (!terms) return lapse(errand, 'cannotOffer')
  const objection = terms.objection(errand.offer)
  return objection ? lapse(errand, 'offerOutdated', objection) : { kind: 'offer', offer: errand.offer }
}

function lapse(errand: Errand, reason: Lapse['reason'], objection?: Objection): Lapse {
  return { errand, reason, objection: objection && { reason: objection.reason, params: objection.params } }
}
