import type { GameEvent } from './event.js'
import { type Emitter, kindOf } from './evolve.js'
import { list, type Values, whole } from './fields.js'
import { Scene } from './scene.js'
import { type CellIndex, type CoreState, type Money, NOBODY, required, type Seat } from './state.js'
import type { Phrase } from './text.js'

/** Who is looking: a seat or a spectator. Once a game is over, its secrets are open to all. */
export interface Viewer {
  readonly seat: Seat | null
  readonly gameOver: boolean
}

export function maySee(viewer: Viewer, owner: unknown): boolean {
  return viewer.gameOver || (viewer.seat !== null && viewer.seat === owner)
}

export interface SeatView {
  readonly index: Seat
  readonly cash: Money
  readonly netWorth: Money
  readonly position: CellIndex
  readonly laps: number
  readonly eliminated: boolean
  readonly place: number | null
}

export function viewSeats<State extends CoreState>(
  title: { readonly netWorth: (state: State, seat: Seat) => Money },
  state: State,
): SeatView[] {
  return state.players.map(({ seat, cash, position, laps, eliminated }) => ({
    index: seat,
    cash,
    netWorth: title.netWorth(state, seat),
    position,
    laps,
    eliminated,
    place: state.result?.standings.find((standing) => standing.seat === seat)?.place ?? null,
  }))
}

/** The fields that every title's view begins with. */
export const turnFields = {
  order: list(whole('A seat.'), 'The order of play.'),
  round: whole('The round, from 1; 0 before the first turn.'),
  activeSeat: whole('Whose turn it is; null before the first turn and after the last.').nullable(),
}

export function viewTurn({ order, round, turn, result }: CoreState): Values<typeof turnFields> {
  return { order: [...order], round, activeSeat: result || turn.seat === NOBODY ? null : turn.seat }
}

/** An event with its declared fields alone, and without secrets that are not the viewer's. */
export function viewEvent<State extends CoreState>(
  title: Emitter<State>,
  event: GameEvent,
  viewer: Viewer,
): GameEvent {
  const { fields, secrets } = kindOf(title, event)
  const seen: { type: string; [field: string]: unknown } = { type: event.type }
  for (const field in fields) seen[field] = event[field]
  if (maySee(viewer, event.seat)) for (const field in secrets) seen[field] = event[field]
  return seen
}

/** The sentence for one event of a move. All of the move's events must have been through `viewEvent`. */
export function eventText<State extends CoreState>(
  title: Emitter<State>,
  seen: readonly GameEvent[],
  index: number,
): Phrase {
  const event = required(seen[index], 'event')
  return (say) => kindOf(title, event).text(event, say, new Scene(seen, index))
}
