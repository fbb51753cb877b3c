import { type Action, actionFor, type Offer } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import type { StoredObjection } from '../engine/objection.js'
import { ifListed, type OrderRules, type Observation, type PlotErrandKind } from '../engine/observation.js'
import type { CellIndex, Length } from '../engine/state.js'

export const PRESETS = ['MANUAL', 'ASSIST', 'LIMITS', 'AUTOPILOT'] as const
export type Preset = (typeof PRESETS)[number]

export interface PlotErrand {
  readonly kind: PlotErrandKind
  readonly cell: CellIndex
}

export interface OfferErrand {
  readonly kind: 'offer'
  readonly offer: Offer
}

/** A building, a mortgage, a redemption or an offer that a player has queued for their next turn. */
export type Errand = PlotErrand | OfferErrand

export interface Lapse {
  readonly errand: Errand
  readonly reason:
    'cannotBuild' | 'cannotMortgage' | 'cannotRedeem' | 'cannotOffer' | 'offerOutdated' | 'overLimit'
  /** The exact cause. `cannotOffer` has none, and nor has a lapse stored by 1.0.0. */
  readonly objection?: StoredObjection
}

/** What a player has told the server to do for them. Nobody else sees it. */
export interface Orders {
  readonly preset: Preset
  /** As the title's own schema parsed them, maybe in an earlier release. Read them through `limitsOf`. */
  readonly limits: unknown
  /** How many turns may be played unattended. */
  readonly maxTurns: number
  readonly stopBeforeRoll: boolean
  readonly queue: readonly Errand[]
  /** Errands that no longer applied, since the queue was last set. */
  readonly lapsed: readonly Lapse[]
  /** The last round in which the queue mortgaged a plot. */
  readonly mortgagedInRound?: number
}

export function initialOrders(rules: OrderRules<Length, object>, preset: Preset, options?: Length): Orders {
  const limits = (options && rules.startingLimits?.(options)) ?? rules.limits.parse({})
  return { preset, limits, maxTurns: rules.unattendedTurns, stopBeforeRoll: false, queue: [], lapsed: [] }
}

export function isBeforeRoll(question: Question): boolean {
  return question.kind === 'turn'
}

/** Sets or clears `stopBeforeRoll` after a seat's answer to the question before its roll. */
export function ordersAfter(orders: Orders, { kind }: Action, isByPlayer: boolean): Orders {
  const { preset, stopBeforeRoll } = orders
  if (stopBeforeRoll) {
    // Under `AUTOPILOT` a roll made at a deadline ends the stop too, or the seat would wait before every roll.
    const endsStop = kind === 'roll' && (isByPlayer || preset === 'AUTOPILOT')
    return endsStop ? { ...orders, stopBeforeRoll: false } : orders
  }
  // Limits would at once buy back what the player has sold or mortgaged, and at a loss.
  const raisesCash = isByPlayer && preset === 'LIMITS' && (kind === 'sellBuilding' || kind === 'mortgage')
  return raisesCash ? { ...orders, stopBeforeRoll: true } : orders
}

const completedLimits = new WeakMap<object, unknown>()

/** A seat's limits, with defaults for those that did not exist when they were stored. */
export function limitsOf(rules: OrderRules<Length, object>, { limits }: Orders): unknown {
  const stored = limits as object
  if (!completedLimits.has(stored)) completedLimits.set(stored, rules.limits.parse(stored))
  return completedLimits.get(stored)
}

/** The question as orders are to see it. In a turn in which the queue has mortgaged, they must not redeem. */
export function forOrders(orders: Orders, question: Question, round: number): Question {
  if (orders.mortgagedInRound !== round) return question
  return { ...question, actions: question.actions.filter(({ kind }) => kind !== 'redeem') }
}

/** The action that `ASSIST` takes unasked: the only legal one, or the roll if all the others are `idleActions`. */
export function assist(rules: OrderRules<Length, object>, question: Question): Action | undefined {
  if (rules.dependsOnSecret?.(question)) return undefined
  const [first, ...others] = question.actions
  if (first && others.length === 0) return actionFor(first)
  const onlyRoll = question.actions.every(({ kind }) => kind === 'roll' || rules.idleActions.includes(kind))
  return onlyRoll ? ifListed(question, 'roll') : undefined
}

/** What `ASSIST` or `LIMITS` answers; nothing if the player must be asked. */
export function answerByOrders(
  rules: OrderRules<Length, object>,
  orders: Orders,
  observation: Observation<Length, object>,
): Action | undefined {
  const { preset } = orders
  if (preset === 'MANUAL') return undefined
  const obvious = assist(rules, observation.decision)
  return (
    obvious ?? (preset === 'LIMITS' ? rules.withinLimits(observation, limitsOf(rules, orders)) : undefined)
  )
}
