import type { GameEvent } from '../../engine/event.js'
import { maySee, tellEvent, viewEvent } from '../../engine/view.js'
import type { Move } from '../../store/log.js'
import type { Sight, Wording } from './sight.js'

export interface EventView {
  /** The event's type and what the viewer may know of it. */
  readonly fields: GameEvent
  readonly text: Wording
}

export interface MoveView extends Pick<Move, 'seq' | 'at' | 'rules' | 'seat' | 'source' | 'action'> {
  readonly events: readonly EventView[]
}

export function viewMove({ viewer, reading }: Sight, move: Move): MoveView {
  const { seq, at, rules, seat, source } = move
  // An action may hold a sealed bid, and even its kind tells a bid from a pass.
  const action = maySee(viewer, seat) ? move.action : null
  const events = move.events.map((event) => {
    const fields = viewEvent(reading.title, event, viewer)
    return { fields, text: () => tellEvent(reading.title, fields, reading.narrator) }
  })
  return { seq, at, rules, seat, source, action, events }
}
