import { completeLap, ring, type Track } from '../../mechanics/track.js'
import { editionOf, type ManagerState } from './state.js'

const START = 0
export const EXCHANGE = 10

export const track: Track<ManagerState> = {
  ...ring(40),
  entering(context, seat, cell) {
    if (cell === START) completeLap(context, seat, editionOf(context.state).salary)
  },
}
