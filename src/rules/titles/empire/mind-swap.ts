import { playerAt, type Seat } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { mindsSwapped, mindSwapVisited } from './fortune-events.js'
import { leftNeighbour } from './neighbour.js'
import { editionOf, type EmpireContext } from './state.js'

const VISITS_TO_A_SWAP = 3

export function visitMindSwap(context: EmpireContext, seat: Seat): void {
  const visits = playerAt(context.state, seat).mindSwapVisits + 1
  context.emit(mindSwapVisited, { seat, visits })
  charge(context, seat, { to: BANK, amount: editionOf(context.state).mindSwapFee, reason: 'cell' })
  if (visits === VISITS_TO_A_SWAP) context.next({ step: 'swapMinds', seat })
}

export function swapMinds(context: EmpireContext, seat: Seat): void {
  const { state } = context
  const neighbour = leftNeighbour(state, seat)
  const neighboursCash = cashOf(state, neighbour)
  context.emit(mindsSwapped, { seat, neighbour })
  pay(context, seat, neighbour, cashOf(state, seat), 'mindSwap')
  pay(context, neighbour, seat, neighboursCash, 'mindSwap')
  state.deeds.forEach(({ owner }, cell) => {
    if (owner === seat) context.emit(deedPassed, { cell, from: seat, to: neighbour })
    if (owner === neighbour) context.emit(deedPassed, { cell, from: neighbour, to: seat })
  })
}
