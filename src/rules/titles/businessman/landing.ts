import { required, type Seat } from '../../engine/state.js'
import { charge, type Claim, totalOf } from '../../mechanics/debt/debt.js'
import { deedAt, type Plot, rentAtLevel, rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, cashOf, halfUp, pay } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { draw } from './drawing.js'
import { MAX_SPINS } from './roulette/wheel.js'
import { type BusinessmanContext, editionOf } from './state.js'

const TURNS_IN_THE_CLINIC = 2

function shop(context: BusinessmanContext, seat: Seat, supermarket: Plot): void {
  const { owner, mortgaged } = deedAt(context.state, supermarket.index)
  if (owner === seat) return
  const takings = rentAtLevel(context.state, supermarket)
  const bill = takings + editionOf(context.state).supermarketFee
  const rent: Claim[] = owner === null || mortgaged ? [] : [{ to: owner, amount: takings, reason: 'rent' }]
  charge(context, seat, ...rent, { to: BANK, amount: bill - totalOf(rent), reason: 'cell' })
  if (owner === null) context.next({ step: 'purchase', seat, cell: supermarket.index })
}

export function land(context: BusinessmanContext, { seat }: Landing): void {
  const { state } = context
  const { cells, surprise, notice } = editionOf(state)
  const cell = required(cells[positionOf(state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
    case 'firm':
      return landOnPlot(context, seat, cell, () => rentDoubledByGroup(state, cell))
    case 'supermarket':
      return shop(context, seat, cell)
    case 'surprise':
      return draw(context, seat, surprise)
    case 'notice':
      return draw(context, seat, notice)
    case 'income':
      return pay(context, BANK, seat, cell.amount, 'cell')
    case 'fine':
      return charge(context, seat, { to: BANK, amount: -cell.amount, reason: 'cell' })
    case 'misfortune':
      return pay(context, seat, BANK, halfUp(cashOf(state, seat)), 'cell')
    case 'accident':
      missTurns(context, seat, TURNS_IN_THE_CLINIC)
      return charge(context, seat, { to: BANK, amount: -cell.amount, reason: 'clinic' })
    case 'gift':
      pay(context, BANK, seat, cell.amount ?? 0, 'cell')
      return context.next({ step: 'freeShares', seat, count: cell.shares })
    case 'motorwayPrize':
      return context.next({ step: 'freeShares', seat, count: cell.shares }, { step: 'visitExchange', seat })
    case 'exchange':
      return context.next({ step: 'visitExchange', seat })
    case 'bank':
      return context.next({ step: 'visitExchange', seat }, { step: 'crossing', seat })
    case 'customs':
      return context.next({ step: 'crossing', seat })
    case 'roulette':
      return context.next({ step: 'roulette', seat, spins: MAX_SPINS.abroad })
    case 'broker':
    case 'hotel':
    case 'crossroads':
      return context.next({ step: cell.kind, seat })
    case 'start':
    case 'motorway':
      return
  }
}
