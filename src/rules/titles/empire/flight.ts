import { playerAt, type Seat } from '../../engine/state.js'
import { BANK, pay } from '../../mechanics/money.js'
import { countDouble, throwPair } from '../../mechanics/rolling.js'
import { advance, positionOf, travel } from '../../mechanics/track.js'
import { COLLAPSE, NULL_TRANSITION } from './board.js'
import { accelerationUsed, thrownByCollapse } from './flight-events.js'
import { rolledPath, track } from './routes.js'
import { PAY_PER_SECTOR } from './special-cells.js'
import type { EmpireTable } from './state.js'

/** Throws for a move, twice with the Inertioid, and applies Acceleration. */
function throwForMove(table: EmpireTable, seat: Seat): { distance: number; double: boolean } {
  const { inertioid, acceleratedMoves } = playerAt(table.state, seat)
  const throws = [throwPair(table, seat)]
  if (inertioid) throws.push(throwPair(table, seat))
  const total = throws.reduce((sum, each) => sum + each.total, 0)
  const double = throws.some((each) => each.double)

  if (double) countDouble(table, seat)
  if (acceleratedMoves === 0) return { distance: total, double }
  table.emit(accelerationUsed, { seat, moves: acceleratedMoves - 1 })
  return { distance: 2 * total, double }
}

export function rollAndFly(table: EmpireTable, seat: Seat): void {
  const { state } = table
  const from = positionOf(state, seat)
  const { distance, double } = throwForMove(table, seat)
  travel(table, track, seat, rolledPath(state.options, from, distance))
  if (from === NULL_TRANSITION) pay(table, BANK, seat, PAY_PER_SECTOR * distance, 'subspace')
  // Collapse is handled with the roll, so it applies at most once. No sequence of cards can end a move on it.
  if (positionOf(state, seat) === COLLAPSE) table.next({ step: 'collapse', seat, distance })
  if (double) table.next({ step: 'rollAgain', seat })
}

export function collapse(table: EmpireTable, seat: Seat, travelled: number): void {
  if (!table.extendChain()) return
  const distance = 2 * travelled
  table.emit(thrownByCollapse, { seat, distance })
  advance(table, track, seat, distance)
}
