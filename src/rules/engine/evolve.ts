import { coreEvents } from './core-events.js'
import type { EventKind, GameEvent } from './event.js'
import { type CoreState, required } from './state.js'

/** The part of a title that is needed to apply its events. */
export interface Emitter<State> {
  readonly events: readonly EventKind<State>[]
}

const indexes = new WeakMap<object, ReadonlyMap<string, unknown>>()

/** Every type of event that a title's games can hold. */
export function eventKindsOf<State extends CoreState>(title: Emitter<State>): readonly EventKind<State>[] {
  return [...coreEvents, ...title.events]
}

/** Finds the declaration of a stored event. The cast is safe, since the log holds only what `emit` was given. */
export function kindOf<State extends CoreState>(
  title: Emitter<State>,
  { type }: GameEvent,
): EventKind<State, GameEvent, GameEvent> {
  let index = indexes.get(title)
  if (!index) indexes.set(title, (index = new Map(eventKindsOf(title).map((kind) => [kind.type, kind]))))
  return required(index.get(type), `event type ${type}`) as EventKind<State, GameEvent, GameEvent>
}

/** Applies recorded events to a state, in place. No rule runs. */
export function evolve<State extends CoreState>(
  title: Emitter<State>,
  state: State,
  events: Iterable<GameEvent>,
): State {
  for (const event of events) kindOf(title, event).apply(state, event)
  return state
}
