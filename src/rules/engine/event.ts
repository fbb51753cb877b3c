import type { GameEvent } from './game-event.js'
import type { z } from 'zod'
import type { Values } from './fields.js'
import { Scene } from './scene.js'
import type { Say, Text } from './text.js'

export type { GameEvent } from './game-event.js'

/** One type of event: its fields, who may see them, how it changes the state, and its text. */
export interface EventKind<State, Fields = never, VisibleFields = never> {
  /** Unique among all titles, and never renamed once released. */
  readonly type: string
  readonly description: string
  readonly fields: z.ZodRawShape
  /** Fields that only the event's own `seat` sees until the game is over. */
  readonly secrets: z.ZodRawShape
  /**
   * Writes the outcome into the state. It must not apply rules or look up prices, so that old games replay after a
   * rule changes.
   */
  readonly apply: (state: State, event: Fields) => void
  /**
   * The events that would reverse it, given the state before it. A move can be taken back only if all of its events
   * have this, and none gives null.
   */
  readonly undo?: (state: State, event: Fields) => GameEvent[] | null
  /** One true sentence. It may draw on the other events of the move. */
  readonly text: (event: VisibleFields, say: Say, scene: Scene) => Text
}

// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- an empty shape is meant
type NoFields = Record<never, never>
type VisibleFields<Fields extends z.ZodRawShape, Secrets extends z.ZodRawShape> = Values<Fields> &
  Partial<Values<Secrets>>

export function defineEvent<
  State,
  Fields extends z.ZodRawShape,
  Secrets extends z.ZodRawShape = NoFields,
>(spec: {
  type: string
  description: string
  fields: Fields
  secrets?: Secrets
  apply?: (state: State, event: Values<Fields & Secrets>) => void
  undo?: (state: State, event: Values<Fields & Secrets>) => GameEvent[] | null
  text: (event: VisibleFields<Fields, Secrets>, say: Say, scene: Scene) => Text
}): EventKind<State, Values<Fields & Secrets>, VisibleFields<Fields, Secrets>> {
  return { secrets: {}, apply: () => undefined, ...spec }
}

/** An event as it would be stored, for an `undo`. */
export function eventOf<Fields>(kind: EventKind<never, Fields>, fields: NoInfer<Fields>): GameEvent {
  return { type: kind.type, ...fields }
}
