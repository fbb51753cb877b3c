import { coreEvents } from './core-events.js'
import type { EventKind, GameEvent } from './event.js'
import { type CoreState, required } from './state.js'

/** A title, as far as its events go. */
export interface Emitter<State> {
  readonly events: readonly EventKind<State>[]
}

const indexes = new WeakMap<object, ReadonlyMap<string, unknown>>()

/** Every type of event that a title's games can hold. */
export function eventKindsOf<State extends CoreState>(title: Emitter<State>): readonly EventKind<State>[] {
  return [...coreEvents, ...title.events]
}

/** The kind of a stored event. The log holds only what `emit` was given, so the event fits it. */
export function kindOf<State extends CoreState>(
  title: Emitter<State>,
  { type }: GameEvent,
): EventKind<State, GameEvent, GameEvent> {
  let index = indexes.get(title)
  if (!index) indexes.set(title, (index = new Map(eventKindsOf(title).map((kind) => [kind.type, kind]))))
  return required(index.get(type), `event type ${type}`) as EventKind<State, GameEvent, GameEvent>
}

/** Folds recorded events into a state, in place. History is folded, and never decided again. */
export function evolve<State extends CoreState>(
  title: Emitter<State>,
  state: State,
  events: Iterable<GameEvent>,
): State {
  for (const event of events) kindOf(title, event).apply(state, event)
  return state
}
