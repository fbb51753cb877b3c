import { required, type Seat } from '../../engine/state.js'
import { sumPerPiece } from '../../mechanics/buildings/ladder.js'
import { drawCard } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { cardKept } from '../../mechanics/cards/kept.js'
import { charge } from '../../mechanics/debt/debt.js'
import { rentDoubledByGroup } from '../../mechanics/deeds/deeds.js'
import { landOnPlot } from '../../mechanics/deeds/purchase.js'
import { BANK, pay } from '../../mechanics/money.js'
import { type Landing, positionOf } from '../../mechanics/track.js'
import { ladder } from './estate.js'
import { sendToExchange } from './exchange.js'
import { editionOf, type ManagerTable } from './state.js'
import { track } from './track.js'

export function land(table: ManagerTable, { seat }: Landing): void {
  const { state } = table
  const cell = required(editionOf(state).cells[positionOf(state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
      return landOnPlot(table, seat, cell, () => rentDoubledByGroup(state, cell))
    case 'income':
      return pay(table, BANK, seat, cell.amount, 'cell')
    case 'fine':
      return charge(table, seat, { to: BANK, amount: -cell.amount, reason: 'cell' })
    case 'surprise':
    case 'notice':
      return draw(table, seat, cell.kind)
    case 'broker':
      return sendToExchange(table, seat, 'broker')
    case 'start':
    case 'exchange':
    case 'rest':
      return
  }
}

function draw(table: ManagerTable, seat: Seat, deck: 'surprise' | 'notice'): void {
  const card = drawCard(table, seat, editionOf(table.state)[deck])
  if (!card) return
  switch (card.kind) {
    case 'toExchange':
      return sendToExchange(table, seat, 'card')
    case 'release':
      return table.emit(cardKept, { seat, card: card.id })
    case 'drawSurprise':
      return draw(table, seat, 'surprise')
    case 'repairs': {
      const amount = sumPerPiece(ladder, table.state, seat, card.rates)
      return charge(table, seat, { to: BANK, amount, reason: 'card' })
    }
    default:
      return carryOutPlain(table, track, seat, card)
  }
}
