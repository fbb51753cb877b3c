import type { LegalAction } from './action.js'
import type { Question } from './decision.js'
import type { AnyStep } from './rule-context.js'
import type { Money, Seat } from './state.js'
import type { Say } from './text.js'
import type { Pair } from './wording.js'

/** One thing that a player needs to know to decide. Every reader gets the same words, so it never says "you". */
export interface Detail {
  /** Unique within a decision. */
  readonly key: string
  readonly label: Pair
  /** By default, the amount written out. */
  readonly text?: Pair | string
  /** In the main currency. */
  readonly amount?: Money
  /** It depends on a secret, so only the deciding seat gets it. */
  readonly secret?: true
}

export function fact(key: string, label: Pair, text: Pair | string, amount?: Money): Detail {
  return { key, label, text, amount }
}

export function figure(key: string, label: Pair, amount: Money): Detail {
  return { key, label, amount }
}

/** An open decision, and what is needed to explain it. */
export interface Situation<State, Step = AnyStep> {
  readonly state: State
  /** The step that asks. */
  readonly step: Step
  readonly question: Question
  readonly seat: Seat
  readonly say: Say
}

/** How one kind of decision is explained. It is kept apart from the rules, so that bots never pay for it. */
export interface Briefing<State, Step = AnyStep> {
  /** The prompt for everyone else, as what follows the deciding player's name: "is to roll." */
  readonly waiting: (situation: Situation<State, Step>) => Pair
  readonly details: (situation: Situation<State, Step>) => readonly Detail[]
  /** The costs and losses of a legal action that its label does not show. Only the deciding seat reads them. */
  readonly warnings?: (situation: Situation<State, Step>, action: LegalAction) => readonly Pair[]
}

/** By kind of decision. */
export type Briefings<State, Step = AnyStep> = Readonly<Record<string, Briefing<State, Step>>>

/** A briefing with more details and warnings after its own. */
export function extended<State, Step = AnyStep>(
  base: Briefing<State, Step>,
  ...extras: readonly Partial<Pick<Briefing<State, Step>, 'details' | 'warnings'>>[]
): Briefing<State, Step> {
  const parts = [base, ...extras]
  return {
    waiting: base.waiting,
    details: (situation) => parts.flatMap(({ details }) => details?.(situation) ?? []),
    warnings: (situation, action) => parts.flatMap(({ warnings }) => warnings?.(situation, action) ?? []),
  }
}
