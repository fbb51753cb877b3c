import type { GameEvent } from '../engine/event.js'
import { evolve } from '../engine/evolve.js'
import type { CoreState } from '../engine/state.js'
import type { Title } from '../engine/title.js'

interface FoldedMove {
  readonly seq: number
  readonly events: readonly GameEvent[]
}

/** Is shown the steps of a fold, while the state is as that step finds or leaves it. */
export interface FoldObserver<Move> {
  beforeEvent?(event: GameEvent): void
  afterEvent?(move: Move, index: number): void
  afterMove?(move: Move): void
}

/** Applies a recorded move to a state, in place. Every reader of history goes through here; no rule is run again. */
export function foldMove<Move extends FoldedMove>(
  title: Title,
  state: CoreState,
  move: Move,
  observer: FoldObserver<Move> = {},
): void {
  move.events.forEach((event, index) => {
    observer.beforeEvent?.(event)
    try {
      evolve(title, state, [event])
    } catch (cause) {
      throw new Error(`move ${move.seq} cannot be folded: ${(cause as Error).message}`, { cause })
    }
    observer.afterEvent?.(move, index)
  })
  observer.afterMove?.(move)
}
