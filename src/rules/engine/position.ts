import type { DecisionRef } from './decision.js'
import type { GameEvent } from './event.js'
import type { CoreState, Seat } from './state.js'
import type { AnyStep } from './rule-context.js'

/**
 * Increase this when older code would misread a stored agenda, or would play a game on wrongly. Version 1 had no
 * take-backs, changed figures or deals.
 */
export const AGENDA_VERSION = 2

/** The work that remains after a move. It is stored with the move, but is not part of the game's history. */
export interface Agenda<Step extends AnyStep = AnyStep> {
  /** The first is the one that waits for players. */
  steps: Step[]
  open: DecisionRef[]
  /** How many actions each seat has taken in this turn. */
  actions: number[]
  /** How many draws and forced moves the last movement roll has caused. */
  chain: number
  /** The moves that can still be taken back, oldest first. */
  undoable?: Undoable[]
}

export interface Undoable {
  readonly seq: number
  readonly seat: Seat
  /** Its content is hidden from rivals, so their moves cannot have depended on it. */
  readonly secret: boolean
  readonly reversal: readonly GameEvent[]
}

/** A game between two moves, as plain JSON. */
export interface Position<State extends CoreState = CoreState, Step extends AnyStep = AnyStep> {
  /** The number of the last move. */
  seq: number
  state: State
  agenda: Agenda<Step>
}

/**
 * A deep copy of plain JSON, several times quicker than `structuredClone`. Copies with the same fields share one
 * hidden class in V8, however their originals were made, which keeps the rules quick too.
 */
export function copyOf<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(copyOf) as T
  const copy = {} as T
  for (const field in value) copy[field] = copyOf(value[field])
  return copy
}
