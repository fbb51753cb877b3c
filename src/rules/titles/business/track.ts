import { completeLap, ring, type Track } from '../../mechanics/track.js'
import { CELL_COUNT } from './board.js'
import { passInsurer } from './insurance.js'
import { endMeasures } from './measures.js'
import { type BusinessState, editionOf } from './state.js'
import { INSURER, START } from './sums.js'

export const track: Track<BusinessState> = {
  ...ring(CELL_COUNT),
  entering(context, seat, cell, stops) {
    if (cell === START) {
      completeLap(context, seat, context.state.options.lapBonus ? editionOf(context.state).startPayment : 0)
      endMeasures(context, seat)
    }
    if (cell === INSURER && !stops) passInsurer(context, seat)
  },
}
