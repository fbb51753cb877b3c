import type { z } from 'zod'
import type { Action, Offer, Tradable } from './action.js'
import type { Briefings } from './briefing.js'
import type { Components } from './components.js'
import type { EventKind } from './event.js'
import type { Expert } from './expert.js'
import type { Holding } from './holding.js'
import type { OrderRules, Observation } from './observation.js'
import type { CardId, CoreState, FigureChanges, Length, Money, Seat } from './state.js'
import type { AnyStep, Handlers, RuleContext } from './rule-context.js'
import type { StoryRule } from './story.js'
import type { Glossary, PaymentWordings, Text } from './text.js'
import type { Viewer } from './view.js'

/** Options and figures that are offered together under a name. */
export interface TitlePreset<Options = Length> {
  readonly id: string
  readonly name: Text
  /** One line on what a game is like with it. */
  readonly description: Text
  readonly options: Partial<Options>
  readonly figures: FigureChanges
}

/** A game, as one object. The server knows nothing else about it. */
export interface Title<State extends CoreState = CoreState, Step extends AnyStep = AnyStep, View = object> {
  /** As in folders and commands: `rat-race`. The API spells it `RAT_RACE`. */
  readonly id: string
  readonly name: Text
  /** The rules in a few paragraphs, for players, with the figures of a game. */
  readonly rules: (options: State['options']) => Text
  /** From 1. Increase it whenever a rule changes what a move does, and keep the old branch behind `madeBefore`. */
  readonly rulesVersion: number
  readonly seats: { readonly min: number; readonly max: number }
  /** The round after which any game is scored. */
  readonly roundCap: number
  /** A `record` in which every field has a default. */
  readonly options: z.ZodType<State['options']>
  /** The first defaults of options whose defaults have changed. They hold for a record that names no value. */
  readonly formerDefaults?: Partial<State['options']>
  readonly components: (options: State['options']) => Components
  readonly presets?: readonly TitlePreset<State['options']>[]
  readonly glossary: Glossary
  readonly payments: PaymentWordings
  /** Which events of a move are told as one sentence, and which are left out. */
  readonly story: readonly StoryRule[]

  /** Every type of event that it emits, besides the engine's own. */
  readonly events: readonly EventKind<State>[]
  readonly steps: Handlers<State, Step, Step>
  /** How each kind of decision is explained to its seat and to everyone else. */
  readonly briefings: Briefings<State, Step>
  readonly initialState: (seats: number, options: State['options']) => State
  /** Settles the order of play, shuffles and deals. The first turn begins when its steps are done. */
  readonly setUp: (context: RuleContext<State, Step>) => void
  /** Schedules a turn, which ends when no step remains. */
  readonly beginTurn: (context: RuleContext<State, Step>, seat: Seat) => void
  /**
   * Disposes of the assets and debts of a seat that resigns, and eliminates it. It may be called during any decision.
   */
  readonly resign: (context: RuleContext<State, Step>, seat: Seat) => void
  readonly netWorth: (state: State, seat: Seat) => Money
  /** All that a seat has besides cash, and all that it owes, as far as the viewer may see. */
  readonly holdings: (state: State, seat: Seat, viewer: Viewer) => readonly Holding[]
  /** What breaks a tie in net worth, if not plain cash. */
  readonly tieBreak?: (state: State, seat: Seat) => Money

  /** A `record` that describes the view. */
  readonly viewSchema: z.ZodType<View>
  /** Built field by field, so that nothing secret gets in by being copied. */
  readonly view: (state: State, viewer: Viewer) => View
  /** The cards that a seat holds face down, as the state's own list. Absent in a title that has none. */
  readonly hiddenHand?: (state: State, seat: Seat) => CardId[]
  /** How the standard bot answers a decision. */
  readonly strategy: (observation: Observation<State['options'], View>) => Action
  readonly expert: Expert<State['options'], View>
  /** What a trade may hold now, whoever's turn it is. Absent in a title with no trading. */
  readonly tradable?: (state: State) => readonly Tradable[]
  /** The trades that the standard bot would like to propose now, best first. */
  readonly proposals?: (observation: Observation<State['options'], View>) => Offer[]
  readonly orders: OrderRules<State['options'], View>
}

/**
 * Erases a title's type parameters, for code that serves all titles. This is safe as long as a title is only given
 * states, steps and options that it created.
 */
export function anyTitle<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
): Title {
  return title as unknown as Title
}
