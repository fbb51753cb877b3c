import { playerAt, type Seat } from '../../engine/state.js'
import { BANK, pay } from '../../mechanics/money.js'
import { countDouble, throwPair } from '../../mechanics/rolling.js'
import { advance, positionOf, travel } from '../../mechanics/track.js'
import { COLLAPSE, NULL_TRANSITION } from './board.js'
import { accelerationUsed, thrownByCollapse } from './flight-events.js'
import { rolledPath, track } from './routes.js'
import { editionOf, type EmpireContext } from './state.js'

/** Throws for a move, twice with the Inertioid, and applies Acceleration. */
function throwForMove(context: EmpireContext, seat: Seat): { distance: number; double: boolean } {
  const { inertioid, acceleratedMoves } = playerAt(context.state, seat)
  const throws = [throwPair(context, seat)]
  if (inertioid) throws.push(throwPair(context, seat))
  const total = throws.reduce((sum, each) => sum + each.total, 0)
  const double = throws.some((each) => each.double)

  if (double) countDouble(context, seat)
  if (acceleratedMoves === 0) return { distance: total, double }
  context.emit(accelerationUsed, { seat, moves: acceleratedMoves - 1 })
  return { distance: 2 * total, double }
}

export function rollAndFly(context: EmpireContext, seat: Seat): void {
  const { state } = context
  const from = positionOf(state, seat)
  const { distance, double } = throwForMove(context, seat)
  travel(context, track, seat, rolledPath(state.options, from, distance))
  if (from === NULL_TRANSITION) pay(context, BANK, seat, editionOf(state).payPerSector * distance, 'subspace')
  // Collapse is handled with the roll, so it applies at most once. No sequence of cards can end a move on it.
  if (positionOf(state, seat) === COLLAPSE) context.next({ step: 'collapse', seat, distance })
  if (double) context.next({ step: 'rollAgain', seat })
}

export function collapse(context: EmpireContext, seat: Seat, travelled: number): void {
  if (!context.extendChain()) return
  const distance = 2 * travelled
  context.emit(thrownByCollapse, { seat, distance })
  advance(context, track, seat, distance)
}
