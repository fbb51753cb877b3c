import type { Seat } from '../../engine/state.js'
import { completeLap, passThrough, pathTo, positionOf, ring, type Track } from '../../mechanics/track.js'
import { cellAt, cells, START } from './board.js'
import { type CosmosCell, SALARY } from './cells.js'
import { endPolicy } from './insurance.js'
import type { CosmosState, CosmosContext, LoanStep } from './state.js'

export const track: Track<CosmosState, LoanStep> = {
  ...ring(cells.length),
  entering(context, seat, cell, stops) {
    const { passStartPays, insuranceEnds } = context.state.options
    if (cell === START) {
      completeLap(context, seat, stops || passStartPays ? SALARY : 0)
      context.next({ step: 'repayLoan', seat })
    } else if (cellAt(cell).kind === 'agency' && (stops || insuranceEnds === 'passing')) {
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
  const path = pathTo(track.ahead, positionOf(context.state, seat), (cell) => cellAt(cell).kind === kind)
  passThrough(context, track, seat, path)
  context.next({ step: arrival, seat })
}
