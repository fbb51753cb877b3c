import { type CellIndex, playerAt } from '../../engine/state.js'
import { completeLap, pathOf, ring, type Route, type Track } from '../../mechanics/track.js'
import { ANTIWORLD, FIRST_SECTOR, HOMER, LEM, NULL_TRANSITION, SPACEPORT } from './board.js'
import { inertioidStopped, shipLaunched } from './flight-events.js'
import { editionOf, type EmpireOptions, type EmpireState } from './state.js'

const outerRing = ring(LEM + 1)
const smallCircle = ring(4, SPACEPORT)
const subspace = ring(4, FIRST_SECTOR)

/** The outer ring, joined from the Spaceport. Cards and Collapse move a token along nothing else. */
export const track: Track<EmpireState> = {
  ahead: (cell) => (cell === SPACEPORT ? HOMER : outerRing.ahead(cell)),
  behind: outerRing.behind,
  entering(context, seat, cell) {
    if (cell !== HOMER) return
    const { launched, inertioid } = playerAt(context.state, seat)
    if (!launched) return context.emit(shipLaunched, { seat })
    completeLap(context, seat, editionOf(context.state).startPayment)
    if (inertioid) context.emit(inertioidStopped, { seat })
  },
}

/** Round the small circle as far as the Spaceport, and out to the ring from there. */
function outwards(round: Route['ahead']): Route['ahead'] {
  return (cell) => (cell > SPACEPORT ? round(cell) : track.ahead(cell))
}

function beginningAt(first: CellIndex, next: Route['ahead'], distance: number): CellIndex[] {
  return [first, ...pathOf(next, first, distance - 1)]
}

/** The cells that a rolled move enters. Its route depends only on where it begins. */
export function rolledPath({ innerCircle }: EmpireOptions, from: CellIndex, distance: number): CellIndex[] {
  switch (from) {
    case LEM: {
      const next = innerCircle === 'loop' ? smallCircle.ahead : outwards(smallCircle.ahead)
      return beginningAt(NULL_TRANSITION, next, distance)
    }
    case NULL_TRANSITION:
      return beginningAt(FIRST_SECTOR, subspace.ahead, distance)
    case ANTIWORLD:
      return pathOf(outwards(smallCircle.behind), from, distance)
    default:
      return pathOf(outwards(smallCircle.ahead), from, distance)
  }
}
