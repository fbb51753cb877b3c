import { completeLap, ring, type Track } from '../../mechanics/track.js'
import { START } from './cells.js'
import { editionOf, type ManagerState } from './state.js'

export const track: Track<ManagerState> = {
  ...ring(40),
  entering(context, seat, cell) {
    if (cell === START) completeLap(context, seat, editionOf(context.state).startPayment)
  },
}
