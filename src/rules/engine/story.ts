import type { Emitter } from './evolve.js'
import type { GameEvent } from './game-event.js'
import { isOf, type Recognisable, Scene } from './scene.js'
import type { CoreState } from './state.js'
import type { Phrase } from './text.js'
import { eventText } from './view.js'

/** Several events of a move, told as one. */
export interface Passage {
  /** The other events that it covers. Those that are undefined are skipped. */
  readonly covers: readonly (GameEvent | undefined)[]
  /** By default, the text of the event that the rule is for. */
  readonly text?: Phrase
}

/** How a type of event joins its neighbours in a story. The first rule that gives an answer applies. */
export interface StoryRule {
  readonly type: string
  readonly passage: (event: GameEvent, scene: Scene) => Passage | 'omit' | undefined
}

export function storyRule<Fields>(
  kind: Recognisable<Fields>,
  passage: (event: GameEvent & Fields, scene: Scene) => Passage | 'omit' | undefined,
): StoryRule {
  return {
    type: kind.type,
    passage: (event, scene) => (isOf(kind, event) ? passage(event, scene) : undefined),
  }
}

/** For bookkeeping that a person would not mention, such as a shuffle. */
export function omitted({ type }: { readonly type: string }): StoryRule {
  return { type, passage: () => 'omit' }
}

export interface StoryLine {
  readonly text: Phrase
  /** The events that it tells, in the order of the move. No event is in two lines, and bookkeeping is in none. */
  readonly events: readonly GameEvent[]
}

type Storyteller<State> = Emitter<State> & { readonly story: readonly StoryRule[] }

/** A move in as few sentences as a person would use. Its events must have been through `viewEvent`. */
export function storyOf<State extends CoreState>(
  title: Storyteller<State>,
  seen: readonly GameEvent[],
): StoryLine[] {
  const lines = new Map<GameEvent, StoryLine>()
  const told = new Set<GameEvent>()
  for (const [index, event] of seen.entries()) {
    if (told.has(event)) continue
    const passage = passageAt(title.story, event, new Scene(seen, index))
    if (passage === 'omit') continue
    const covered = passage?.covers.filter((each) => each !== undefined) ?? []
    const text = eventText(title, seen, index)
    // A passage gives way if an earlier one has taken any of its events.
    if (!passage || covered.some((each) => told.has(each))) {
      lines.set(event, { text, events: [event] })
      continue
    }
    const events = seen.filter((each) => each === event || covered.includes(each))
    for (const each of events) {
      told.add(each)
      lines.delete(each)
    }
    lines.set(event, { text: passage.text ?? text, events })
  }
  if (lines.size > 0 || seen.length === 0) return [...lines.values()]
  return [{ text: eventText(title, seen, 0), events: seen.slice(0, 1) }]
}

function passageAt(
  rules: readonly StoryRule[],
  event: GameEvent,
  scene: Scene,
): Passage | 'omit' | undefined {
  for (const { type, passage } of rules) {
    const found = type === event.type ? passage(event, scene) : undefined
    if (found) return found
  }
  return undefined
}
