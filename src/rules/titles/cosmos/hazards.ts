import type { Money, Seat } from '../../engine/state.js'
import { charge } from '../../mechanics/debt/debt.js'
import { balanceOf, BANK, cashOf, pay } from '../../mechanics/money.js'
import { claimOnPolicy } from './insurance.js'
import type { CosmosState, CosmosContext } from './state.js'

export const AMAZONS = 'amazons'

export function fine(context: CosmosContext, seat: Seat, amount: Money): void {
  charge(context, seat, { to: BANK, amount: claimOnPolicy(context, seat, amount), reason: 'fine' })
}

export function plunder(context: CosmosContext, seat: Seat): void {
  pay(context, seat, AMAZONS, claimOnPolicy(context, seat, cashOf(context.state, seat)), 'pirates')
}

export function hoardOf(state: CosmosState): Money {
  return balanceOf(state, AMAZONS)
}

export function takeGold(context: CosmosContext, seat: Seat, atMost: Money = Infinity): void {
  pay(context, AMAZONS, seat, Math.min(atMost, hoardOf(context.state)), 'card')
}
