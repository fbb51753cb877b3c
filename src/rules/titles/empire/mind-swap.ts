import { playerAt, type Seat } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { mindsSwapped, mindSwapVisited } from './fortune-events.js'
import { leftNeighbour } from './neighbour.js'
import { MIND_SWAP_FEE } from './special-cells.js'
import type { EmpireTable } from './state.js'

const VISITS_TO_A_SWAP = 3

export function visitMindSwap(table: EmpireTable, seat: Seat): void {
  const visits = playerAt(table.state, seat).mindSwapVisits + 1
  table.emit(mindSwapVisited, { seat, visits })
  charge(table, seat, { to: BANK, amount: MIND_SWAP_FEE, reason: 'cell' })
  if (visits === VISITS_TO_A_SWAP) table.next({ step: 'swapMinds', seat })
}

export function swapMinds(table: EmpireTable, seat: Seat): void {
  const { state } = table
  const neighbour = leftNeighbour(state, seat)
  const neighboursCash = cashOf(state, neighbour)
  table.emit(mindsSwapped, { seat, neighbour })
  pay(table, seat, neighbour, cashOf(state, seat), 'mindSwap')
  pay(table, neighbour, seat, neighboursCash, 'mindSwap')
  state.deeds.forEach(({ owner }, cell) => {
    if (owner === seat) table.emit(deedPassed, { cell, from: seat, to: neighbour })
    if (owner === neighbour) table.emit(deedPassed, { cell, from: neighbour, to: seat })
  })
}
