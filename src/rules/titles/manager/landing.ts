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
import { sendToExchange } from './exchange.js'
import { editionOf, type ManagerContext } from './state.js'
import { track } from './track.js'

export function land(context: ManagerContext, { seat }: Landing): void {
  const { state } = context
  const cell = required(editionOf(state).cells[positionOf(state, seat)], 'cell')
  switch (cell.kind) {
    case 'plot':
      return landOnPlot(context, seat, cell, () => rentDoubledByGroup(state, cell))
    case 'income':
      return pay(context, BANK, seat, cell.amount, 'cell')
    case 'fine':
      return charge(context, seat, { to: BANK, amount: -cell.amount, reason: 'cell' })
    case 'surprise':
    case 'notice':
      return draw(context, seat, cell.kind)
    case 'broker':
      return sendToExchange(context, seat, 'broker')
    case 'start':
    case 'exchange':
    case 'rest':
      return
  }
}

function draw(context: ManagerContext, seat: Seat, deck: 'surprise' | 'notice'): void {
  const card = drawCard(context, seat, editionOf(context.state)[deck])
  if (!card) return
  switch (card.kind) {
    case 'toExchange':
      return sendToExchange(context, seat, 'card')
    case 'release':
      return context.emit(cardKept, { seat, card: card.id })
    case 'drawSurprise':
      return draw(context, seat, 'surprise')
    case 'repairs': {
      const amount = sumPerPiece(editionOf(context.state).ladder, context.state, seat, card.rates)
      return charge(context, seat, { to: BANK, amount, reason: 'card' })
    }
    default:
      return carryOutPlain(context, track, seat, card)
  }
}
