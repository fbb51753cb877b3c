import type { Seat } from '../../engine/state.js'
import { completeLap, passThrough, pathTo, positionOf, ring, type Track } from '../../mechanics/track.js'
import { cellAt, cells, START } from './board.js'
import { type CosmosCell, SALARY } from './cells.js'
import { endPolicy } from './insurance.js'
import type { CosmosState, CosmosTable, LoanStep } from './state.js'

export const track: Track<CosmosState, LoanStep> = {
  ...ring(cells.length),
  entering(table, seat, cell, stops) {
    const { passStartPays, insuranceEnds } = table.state.options
    if (cell === START) {
      completeLap(table, seat, stops || passStartPays ? SALARY : 0)
      table.next({ step: 'repayLoan', seat })
    } else if (cellAt(cell).kind === 'agency' && (stops || insuranceEnds === 'passing')) {
      endPolicy(table, seat)
    }
  },
}

/** Moves a token forward to the nearest cell of a kind, and then takes `arrival`: by default, a landing. */
export function flyTo(
  table: CosmosTable,
  seat: Seat,
  kind: CosmosCell['kind'],
  arrival: 'land' | 'spin' | 'freePolicy' = 'land',
): void {
  const path = pathTo(track.ahead, positionOf(table.state, seat), (cell) => cellAt(cell).kind === kind)
  passThrough(table, track, seat, path)
  table.next({ step: arrival, seat })
}
