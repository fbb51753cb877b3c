import type { GameEvent } from '../../../rules/engine/event.js'
import type { Seat } from '../../../rules/engine/state.js'
import type { GameView } from '../../games/views/game.js'
import type { MoveView } from '../../games/views/move.js'
import { WORDS } from './words.js'

const MAX_MOVES = 300
const MAX_LINES = 25

/** What has happened to the viewer since they last moved by their own hand. */
export async function recapOf(view: GameView): Promise<string[]> {
  const moves = await view.moves(Math.max(1, view.seq - MAX_MOVES), view.seq)
  const lastLook = moves.findLastIndex(({ seat, source }) => seat === view.mySeat && source === 'PLAYER')
  return describeMoves(view, moves.slice(lastLook + 1))
}

/** Those events of these moves that concern the viewer, in words. */
export function describeMoves({ mySeat: seat, localiser }: GameView, moves: readonly MoveView[]): string[] {
  const events = moves.flatMap((move) => move.events).filter((event) => concerns(event, seat))
  const lines = events.slice(-MAX_LINES).map(({ text }) => text)
  return events.length > MAX_LINES ? [WORDS[localiser.language].earlier, ...lines] : lines
}

function concerns(event: GameEvent, seat: Seat | null): boolean {
  // Elsewhere `from` and `to` may be cells.
  if (event.type === 'paid') return event.from === seat || event.to === seat
  return event.type === 'eliminated' || (event.seat === seat && event.type !== 'turnStarted')
}
