import { defineEvent } from '../engine/event.js'
import { whole } from '../engine/fields.js'
import { type CellIndex, type CoreState, type Money, playerAt, type Seat } from '../engine/state.js'
import type { RuleContext } from '../engine/rule-context.js'
import { BANK, pay } from './money.js'

/** The step that applies the effect of the cell under a token. Each title handles it. */
export interface Landing {
  readonly step: 'land'
  readonly seat: Seat
}

/** Which cell follows which. */
export interface Route {
  readonly ahead: (cell: CellIndex) => CellIndex
  readonly behind: (cell: CellIndex) => CellIndex
}

export interface Track<State, Step = never> extends Route {
  /** Called for each cell that a forward move enters, before the landing. `stops` is true for the last cell. */
  readonly entering: (
    context: RuleContext<State, Step | Landing>,
    seat: Seat,
    cell: CellIndex,
    stops: boolean,
  ) => void
}

export const moved = defineEvent({
  type: 'moved',
  description: 'A token moved, or was placed.',
  fields: {
    seat: whole('Whose token.'),
    from: whole('The cell it left.'),
    to: whole('The cell it reached.'),
  },
  apply(state: CoreState, { seat, to }) {
    playerAt(state, seat).position = to
  },
  text: ({ seat, to }, say) => ({
    ru: `${say.seat(seat)} попадает на клетку ${say.cell(to)}.`,
    en: `${say.seat(seat)} moves to ${say.cell(to)}.`,
  }),
})

export const lapCompleted = defineEvent({
  type: 'lapCompleted',
  description: 'A token completed a lap of the board.',
  fields: { seat: whole('Whose token.'), lap: whole('Which lap, from 1.') },
  apply(state: CoreState, { seat, lap }) {
    playerAt(state, seat).laps = lap
  },
  text: ({ seat, lap }, say) => ({
    ru: `${say.seat(seat)} завершает ${lap}-й круг по полю.`,
    en: `${say.seat(seat)} completes lap ${lap}.`,
  }),
})

export const trackEvents = [moved, lapCompleted]

/** `size` cells from `first`, the last of which leads back to it. */
export function ring(size: number, first: CellIndex = 0): Route {
  return {
    ahead: (cell) => first + ((cell - first + 1) % size),
    behind: (cell) => first + ((cell - first + size - 1) % size),
  }
}

export function positionOf(state: CoreState, seat: Seat): CellIndex {
  return playerAt(state, seat).position
}

/** The cells that `steps` steps enter. */
export function pathOf(next: Route['ahead'], from: CellIndex, steps: number): CellIndex[] {
  const path: CellIndex[] = []
  for (let cell = from; path.length < steps;) path.push((cell = next(cell)))
  return path
}

/** The cells up to the nearest one ahead that matches. One must exist. */
export function pathTo(
  next: Route['ahead'],
  from: CellIndex,
  matches: (cell: CellIndex) => boolean,
): CellIndex[] {
  let cell = next(from)
  const path = [cell]
  while (!matches(cell)) path.push((cell = next(cell)))
  return path
}

/** Puts a token on a cell without applying the cell's effect. */
export function place(context: RuleContext<CoreState>, seat: Seat, to: CellIndex): void {
  context.emit(moved, { seat, from: positionOf(context.state, seat), to })
}

/** Puts a token on a cell and applies its effect. Cells on the way have none, as in a backward move. */
export function jump(context: RuleContext<CoreState, Landing>, seat: Seat, to: CellIndex): void {
  place(context, seat, to)
  context.next({ step: 'land', seat })
}

/** Moves a token forward through these cells. What the last one does is left to the caller. */
export function passThrough<State extends CoreState, Step>(
  context: RuleContext<State, Step | Landing>,
  track: Pick<Track<State, Step>, 'entering'>,
  seat: Seat,
  path: readonly CellIndex[],
): void {
  place(context, seat, path.at(-1) ?? positionOf(context.state, seat))
  for (const [step, cell] of path.entries()) track.entering(context, seat, cell, step === path.length - 1)
}

/** Moves a token forward through these cells, and lands on the last. */
export function travel<State extends CoreState, Step>(
  context: RuleContext<State, Step | Landing>,
  track: Pick<Track<State, Step>, 'entering'>,
  seat: Seat,
  path: readonly CellIndex[],
): void {
  passThrough(context, track, seat, path)
  context.next({ step: 'land', seat })
}

export function advance<State extends CoreState, Step>(
  context: RuleContext<State, Step | Landing>,
  track: Track<State, Step>,
  seat: Seat,
  steps: number,
): void {
  travel(context, track, seat, pathOf(track.ahead, positionOf(context.state, seat), steps))
}

export function advanceToNearest<State extends CoreState, Step>(
  context: RuleContext<State, Step | Landing>,
  track: Track<State, Step>,
  seat: Seat,
  matches: (cell: CellIndex) => boolean,
): void {
  travel(context, track, seat, pathTo(track.ahead, positionOf(context.state, seat), matches))
}

export function retreat(
  context: RuleContext<CoreState, Landing>,
  route: Route,
  seat: Seat,
  steps: number,
): void {
  const from = positionOf(context.state, seat)
  jump(context, seat, pathOf(route.behind, from, steps).at(-1) ?? from)
}

export function completeLap(context: RuleContext<CoreState>, seat: Seat, salary: Money = 0): void {
  context.emit(lapCompleted, { seat, lap: playerAt(context.state, seat).laps + 1 })
  pay(context, BANK, seat, salary, 'start')
}
