import type { Seat } from '../../engine/state.js'
import { completeLap, passThrough, pathTo, positionOf, ring, type Track } from '../../mechanics/track.js'
import { CELL_COUNT } from './board.js'
import type { CosmosCell } from './cells.js'
import { endPolicy } from './insurance.js'
import { cellAt, type CosmosContext, type CosmosState, editionOf, type LoanStep } from './state.js'
import { START } from './sums.js'

export const track: Track<CosmosState, LoanStep> = {
  ...ring(CELL_COUNT),
  entering(context, seat, cell, stops) {
    const { passStartPays, insuranceEnds } = context.state.options
    if (cell === START) {
      completeLap(context, seat, stops || passStartPays ? editionOf(context.state).startPayment : 0)
      context.next({ step: 'repayLoan', seat })
    } else if (cellAt(context.state, cell).kind === 'agency' && (stops || insuranceEnds === 'passing')) {
      endPolicy(context, seat)
    }
  },
}

/** Moves a token forward to the nearest cell of a kind, and then takes `arrival`: by default, a landing. */
export function flyTo(
  context: CosmosContext,
  seat: Seat,
  kind: CosmosCell['kind'],
  arrival: 'land' | 'spin' | 'freePolicy' = 'land',
): void {
  const path = pathTo(
    track.ahead,
    positionOf(context.state, seat),
    (cell) => cellAt(context.state, cell).kind === kind,
  )
  passThrough(context, track, seat, path)
  context.next({ step: arrival, seat })
}
