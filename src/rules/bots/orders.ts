import { type Action, actionFor, type Offer } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import type { StoredObjection } from '../engine/objection.js'
import { ifListed, listed, type OrderRules, type Observation } from '../engine/observation.js'
import type { CellIndex, Length } from '../engine/state.js'

export const PRESETS = ['MANUAL', 'ASSIST', 'LIMITS', 'AUTOPILOT'] as const
export type Preset = (typeof PRESETS)[number]

/** A building or an offer that a player has queued for their next turn. */
export type Errand =
  { readonly kind: 'build'; readonly cell: CellIndex } | { readonly kind: 'offer'; readonly offer: Offer }

export interface Lapse {
  readonly errand: Errand
  readonly reason: 'cannotBuild' | 'cannotOffer' | 'offerOutdated'
  /** Why the rules refused an outdated offer. A lapse stored by 1.0.0 lacks it, and has an English `detail`. */
  readonly objection?: StoredObjection
}

/** What a player has told the server to do for them. Nobody else sees it. */
export interface Orders {
  readonly preset: Preset
  /** As the title's own schema parsed them. */
  readonly limits: unknown
  /** How many turns may be played unattended. */
  readonly maxTurns: number
  readonly stopBeforeRoll: boolean
  readonly queue: readonly Errand[]
  /** Errands that no longer applied, since the queue was last set. */
  readonly lapsed: readonly Lapse[]
}

export function initialOrders(rules: OrderRules<Length, object>, preset: Preset): Orders {
  const limits = rules.limits.parse({})
  return { preset, limits, maxTurns: rules.unattendedTurns, stopBeforeRoll: false, queue: [], lapsed: [] }
}

export function isBeforeRoll(question: Question): boolean {
  return question.kind === 'turn'
}

/** Takes errands off the queue up to the first that still applies. Those before it lapse. */
export function nextErrand(orders: Orders, question: Question): { orders: Orders; action?: Action } {
  const [errand, ...queue] = orders.queue
  if (!errand || !isBeforeRoll(question)) return { orders }
  const outcome = attempt(errand, question)
  if ('kind' in outcome) return { orders: { ...orders, queue }, action: outcome }
  return nextErrand({ ...orders, queue, lapsed: [...orders.lapsed, outcome] }, question)
}

function attempt(errand: Errand, question: Question): Action | Lapse {
  if (errand.kind === 'build') {
    const build = question.actions.find(({ kind, cell }) => kind === 'build' && cell === errand.cell)
    return build ? actionFor(build) : { errand, reason: 'cannotBuild' }
  }
  const terms = listed(question, 'offer')?.offer
  if (!terms) return { errand, reason: 'cannotOffer' }
  const objection = terms.objection(errand.offer)
  if (objection === null) return { kind: 'offer', offer: errand.offer }
  return {
    errand,
    reason: 'offerOutdated',
    objection: { reason: objection.reason, params: objection.params },
  }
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
  { preset, limits }: Orders,
  observation: Observation<Length, object>,
): Action | undefined {
  if (preset === 'MANUAL') return undefined
  const obvious = assist(rules, observation.decision)
  return obvious ?? (preset === 'LIMITS' ? rules.withinLimits(observation, limits) : undefined)
}
