import type { Action, LegalAction } from './action.js'
import type { Question } from './decision.js'
import type { EventKind } from './event.js'
import type { Seat } from './state.js'

/** Something that remains to be done, as plain data. A step with a `seat` is dropped if that seat leaves. */
export interface AnyStep {
  readonly step: string
  readonly seat?: Seat
}

/**
 * The state and the operations that rules use. A mechanic declares only the state and the steps that it needs, so it
 * accepts the context of any title that has them.
 */
export interface RuleContext<State, Step = never> {
  /** Read only: change it through `emit`. */
  readonly state: State
  /** Records an event and applies it at once. */
  readonly emit: <Fields>(kind: EventKind<State, Fields>, fields: NoInfer<Fields>) => void
  /** Schedules steps for when the current one returns: in the order given, ahead of all that was waiting. */
  readonly next: (...steps: Step[]) => void
  /** Drops all the waiting steps of a seat, as if it had left. With no others waiting, the turn ends. */
  readonly dropSteps: (seat: Seat) => void
  /** Throws dice, and records them. */
  readonly roll: (seat: Seat, count: number) => number[]
  /** Draws a number below `among`, and records it. */
  readonly lot: (seat: Seat, among: number) => number
  /** The deck's next shuffle, for the caller to record. */
  readonly shuffle: <Card>(deck: string, cards: readonly Card[]) => Card[]
  /** Resets the count of card draws and forced moves. Call it at each movement roll. */
  readonly startChain: () => void
  /** Counts one more draw or forced move. Returns false past the limit, and the caller must then skip it. */
  readonly extendChain: () => boolean
  /** Ends the game at once with this seat first. */
  readonly win: (seat: Seat) => void
}

/** A legal action together with what it does. */
export interface Choice<State, Step = never> extends LegalAction {
  /**
   * By default a choice finishes its step. After one that `stays`, the step is asked again. An `aside` stays
   * too, but does nothing to advance play, so it is withheld from a seat that has acted too often in a turn.
   */
  readonly flow?: 'stays' | 'aside'
  readonly perform: (context: RuleContext<State, Step>, action: Action) => void
}

export type Ask<State, Step = never> = Question<Choice<State, Step>>

/** A step that waits for players. */
export interface QuestionStep<State, Step, Own> {
  /** The questions to put to players. If there are none, the step is finished and `otherwise` runs. */
  readonly ask: (state: State, step: Own) => readonly Ask<State, Step>[]
  readonly otherwise?: (context: RuleContext<State, Step>, step: Own) => void
}

export type Handler<State, Step, Own> =
  ((context: RuleContext<State, Step>, step: Own) => void) | QuestionStep<State, Step, Own>

/** A handler for each step of `Own`, which is all of a title's steps unless a mechanic names fewer. */
export type Handlers<State, Step, Own extends AnyStep> = {
  readonly [Name in Own['step']]: Handler<State, Step, Extract<Own, { step: Name }>>
}
