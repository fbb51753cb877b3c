import { completeLap, ring, type Track } from '../../mechanics/track.js'
import { cells, INSURER, START } from './board.js'
import { passInsurer } from './insurance.js'
import { endMeasures } from './measures.js'
import type { BusinessState } from './state.js'
import { LAP_BONUS } from './sums.js'

export const track: Track<BusinessState> = {
  ...ring(cells.length),
  entering(context, seat, cell, stops) {
    if (cell === START) {
      completeLap(context, seat, context.state.options.lapBonus ? LAP_BONUS : 0)
      endMeasures(context, seat)
    }
    if (cell === INSURER && !stops) passInsurer(context, seat)
  },
}
