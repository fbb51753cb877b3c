import { required, type Seat } from '../../engine/state.js'
import { charge, type Claim, totalOf } from '../../mechanics/debt/debt.js'
import { deedAt, type Plot, rentAtLevel, rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { missTurns } from '../../mechanics/missed-turns.js'
import { BANK, cashOf, halfUp, pay } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { cells } from './board.js'
import { notice, surprise } from './decks.js'
import { draw } from './drawing.js'
import { FEES } from './fees.js'
import { MAX_SPINS } from './roulette/wheel.js'
import type { BusinessmanTable } from './state.js'

const TURNS_IN_THE_CLINIC = 2

function shop(table: BusinessmanTable, seat: Seat, supermarket: Plot): void {
  const { owner, mortgaged } = deedAt(table.state, supermarket.index)
  if (owner === seat) return
  const rent: Claim[] =
    owner === null || mortgaged
      ? []
      : [{ to: owner, amount: rentAtLevel(table.state, supermarket), reason: 'rent' }]
  charge(table, seat, ...rent, { to: BANK, amount: FEES.supermarket - totalOf(rent), reason: 'cell' })
  if (owner === null) table.next({ step: 'purchase', seat, cell: supermarket.index })
}

export function land(table: BusinessmanTable, { seat }: Landing): void {
  const { state } = table
  const cell = required(cells[positionOf(state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
    case 'firm':
      return landOnPlot(table, seat, cell, () => rentDoubledByGroup(state, cell))
    case 'supermarket':
      return shop(table, seat, cell)
    case 'surprise':
      return draw(table, seat, surprise)
    case 'notice':
      return draw(table, seat, notice)
    case 'income':
      return pay(table, BANK, seat, cell.amount, 'cell')
    case 'fine':
      return charge(table, seat, { to: BANK, amount: -cell.amount, reason: 'cell' })
    case 'misfortune':
      return pay(table, seat, BANK, halfUp(cashOf(state, seat)), 'cell')
    case 'accident':
      missTurns(table, seat, TURNS_IN_THE_CLINIC)
      return charge(table, seat, { to: BANK, amount: -cell.amount, reason: 'clinic' })
    case 'gift':
      pay(table, BANK, seat, cell.amount ?? 0, 'cell')
      return table.next({ step: 'freeShares', seat, count: cell.shares })
    case 'motorwayPrize':
      return table.next({ step: 'freeShares', seat, count: cell.shares }, { step: 'visitExchange', seat })
    case 'exchange':
      return table.next({ step: 'visitExchange', seat })
    case 'bank':
      return table.next({ step: 'visitExchange', seat }, { step: 'crossing', seat })
    case 'customs':
      return table.next({ step: 'crossing', seat })
    case 'roulette':
      return table.next({ step: 'roulette', seat, spins: MAX_SPINS.abroad })
    case 'broker':
    case 'hotel':
    case 'crossroads':
      return table.next({ step: cell.kind, seat })
    case 'start':
    case 'motorway':
      return
  }
}
