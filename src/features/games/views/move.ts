import type { GameEvent } from '../../../rules/engine/event.js'
import { maySee, tellEvent, viewEvent } from '../../../rules/engine/view.js'
import type { Move } from '../store/log.js'
import type { ViewContext, Wording } from './context.js'

export interface EventView {
  /** The event's type and what the viewer may know of it. */
  readonly fields: GameEvent
  readonly text: Wording
}

export interface MoveView extends Pick<Move, 'seq' | 'at' | 'rules' | 'seat' | 'source' | 'action'> {
  readonly events: readonly EventView[]
}

export function viewMove({ viewer, localiser }: ViewContext, move: Move): MoveView {
  const { seq, at, rules, seat, source } = move
  // An action may hold a sealed bid, and even its kind tells a bid from a pass.
  const action = maySee(viewer, seat) ? move.action : null
  const events = move.events.map((event) => {
    const fields = viewEvent(localiser.title, event, viewer)
    return { fields, text: () => tellEvent(localiser.title, fields, localiser.narrator) }
  })
  return { seq, at, rules, seat, source, action, events }
}
