import type { Money, Seat } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { balanceOf, BANK, cashOf, pay } from '../../mechanics/money.js'
import { claimOnPolicy } from './insurance.js'
import type { CosmosState, CosmosTable } from './state.js'

const AMAZONS = 'amazons'

export function fine(table: CosmosTable, seat: Seat, amount: Money): void {
  charge(table, seat, { to: BANK, amount: claimOnPolicy(table, seat, amount), reason: 'fine' })
}

export function plunder(table: CosmosTable, seat: Seat): void {
  pay(table, seat, AMAZONS, claimOnPolicy(table, seat, cashOf(table.state, seat)), 'pirates')
}

export function hoardOf(state: CosmosState): Money {
  return balanceOf(state, AMAZONS)
}

export function takeGold(table: CosmosTable, seat: Seat, atMost: Money = Infinity): void {
  pay(table, AMAZONS, seat, Math.min(atMost, hoardOf(table.state)), 'card')
}
