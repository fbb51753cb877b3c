import { storyOf } from '../../../rules/engine/story.js'
import type { Localiser } from '../views/context.js'
import type { MoveView } from '../views/move.js'

/** A move's story, without the start of the next turn, which says nothing of what the move did. */
export function tellMove(localiser: Localiser, { events }: MoveView): string[] {
  return storyOf(localiser.title, events)
    .filter((line) => line.events.some(({ type }) => type !== 'turnStarted'))
    .map((line) => localiser.word(line.text))
}
