import type { CellIndex, CoreState } from '../../engine/state.js'
import { completeLap, ring, type Route, type Track } from '../../mechanics/track.js'
import { editionOf } from './state.js'

const START = 0
export const ABROAD = 40
export const MOTORWAY = 56
export const CROSSROADS = 65

const bigRing = ring(ABROAD)
const ringAbroad = ring(MOTORWAY - ABROAD, ABROAD)

/** A token stops at either end of the motorway, and its remaining steps are lost. */
const motorway: Route = {
  ahead: (cell) => Math.min(cell + 1, CROSSROADS),
  behind: (cell) => Math.max(cell - 1, MOTORWAY),
}

function routeOf(cell: CellIndex): Route {
  if (cell < ABROAD) return bigRing
  return cell < MOTORWAY ? ringAbroad : motorway
}

export const track: Track<CoreState> = {
  ahead: (cell) => routeOf(cell).ahead(cell),
  behind: (cell) => routeOf(cell).behind(cell),
  entering(context, seat, cell) {
    if (cell === START) completeLap(context, seat, editionOf(context.state).startPayment)
  },
}
