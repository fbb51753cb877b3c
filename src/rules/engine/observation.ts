import type { z } from 'zod'
import { type Action, actionFor, type LegalAction } from './action.js'
import type { Question } from './decision.js'
import type { Objection } from './objection.js'
import type { CellIndex } from './state.js'
import type { SeatView } from './view.js'

/** All that a bot or a standing order may know: what its seat's player would see. */
export interface Observation<Options, View> {
  readonly options: Options
  readonly circle: number
  readonly seats: readonly SeatView[]
  readonly view: View
  readonly decision: Question
}

/** What standing orders need from a title. */
export interface OrderRules<Options, View, Limits = unknown> {
  /** Kinds of action that are nearly always legal, such as mortgaging. Orders roll without asking despite them. */
  readonly idleActions: readonly string[]
  /** Whether the legal actions depend on a secret. If so, orders do not answer at once, which would reveal it. */
  readonly dependsOnSecret?: (question: Question) => boolean
  /** How many of a seat's turns its orders play unattended, unless the player says otherwise. */
  readonly unattendedTurns: number
  /** A `record` in which every field has a default. */
  readonly limits: z.ZodType<Limits>
  /** The limits that a seat starts with, if a game's figures move them from the defaults. */
  startingLimits?(options: Options): Limits
  /** Why these limits make no sense in this game, or null if they do. */
  objection?(limits: Limits, options: Options): Objection | null
  /** The answer that the limits give, or nothing if the player must be asked. */
  withinLimits(observation: Observation<Options, View>, limits: Limits): Action | undefined
  /** Absent in a title that has no plots and no trades to queue. */
  readonly queue?: QueueRules<Options, View, Limits>
}

/** The actions on a plot that can be queued. */
export type PlotErrandKind = 'build' | 'mortgage' | 'redeem'

/** What the queue of standing orders needs from a title. */
export interface QueueRules<Options, View, Limits> {
  /** Whether the action could ever be legal on this cell. */
  takes(kind: PlotErrandKind, cell: CellIndex, options: Options): boolean
  /** Why the action is not listed before this roll. */
  obstacle(kind: PlotErrandKind, cell: CellIndex, observation: Observation<Options, View>): Objection
  /** The limit that a legal action would cross, or null. `keepsUsualReserve` is for limits that name no reserve. */
  limitCrossed(
    action: Action,
    observation: Observation<Options, View>,
    limits: Limits,
    keepsUsualReserve: boolean,
  ): Objection | null
}

export function listed({ actions }: Question, kind: string, target?: string): LegalAction | undefined {
  return actions.find((action) => action.kind === kind && (target === undefined || action.target === target))
}

/** The first listed action of a kind, ready to send; nothing if there is none. */
export function ifListed(question: Question, kind: string, target?: string): Action | undefined {
  const legal = listed(question, kind, target)
  return legal && actionFor(legal)
}

/** An action with the largest legal amount within a limit; nothing if even the smallest is over it. */
export function upTo(legal: LegalAction | undefined, limit: number): Action | undefined {
  if (!legal?.amount || limit < legal.amount.min) return undefined
  const { min, max, step } = legal.amount
  return { ...actionFor(legal), amount: min + Math.floor((Math.min(limit, max) - min) / step) * step }
}
