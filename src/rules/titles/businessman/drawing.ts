import type { Deck } from '../../engine/components.js'
import { defineEvent } from '../../engine/event.js'
import { money, whole } from '../../engine/fields.js'
import { required, type Money, playerAt, type Seat } from '../../engine/state.js'
import { sumPerPiece } from '../../mechanics/buildings/ladder.js'
import { drawCard, type InDeck } from '../../mechanics/cards/decks.js'
import { carryOutPlain } from '../../mechanics/cards/effects.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, halfUp, pay } from '../../mechanics/money.js'
import type { BusinessmanFace } from './decks.js'
import { type BusinessmanContext, type BusinessmanState, editionOf } from './state.js'
import { track } from './track.js'

export const turnoverRecorded = defineEvent({
  type: 'turnoverRecorded',
  description: 'A purchase from the bank became the one that a turnover tax would be reckoned from.',
  fields: { seat: whole('The buyer.'), price: money('The price of the purchase.') },
  apply(state: BusinessmanState, { seat, price }) {
    playerAt(state, seat).lastPurchase = price
  },
  text: ({ seat, price }, say) => ({
    ru: `${say.seat(seat)} теперь платит налог с оборота, если он выпадает, с суммы ${say.money(price)}.`,
    en: `Any turnover tax on ${say.seat(seat)} is now reckoned from ${say.money(price)}.`,
  }),
})

export function turnoverTaxOn(lastPurchase: Money): Money {
  return halfUp(lastPurchase)
}

export function draw(context: BusinessmanContext, seat: Seat, deck: Deck<InDeck<BusinessmanFace>>): void {
  const card = drawCard(context, seat, deck)
  if (!card) return
  const owe = (amount: Money): void => charge(context, seat, { to: BANK, amount, reason: 'card' })
  const byLot = (sums: readonly Money[]): Money => required(sums[context.lot(seat, sums.length)], 'sum')
  switch (card.kind) {
    case 'visitExchange':
      return context.next({ step: 'visitExchange', seat })
    case 'forcedShares':
      return context.next({ step: 'forcedShares', seat, count: card.shares })
    case 'priceRise':
      return context.next({ step: 'priceRise', seat, points: card.points })
    case 'receiveByLot':
      return pay(context, BANK, seat, byLot(card.sums), 'card')
    case 'payByLot':
      return owe(byLot(card.sums))
    case 'turnoverTax':
      return owe(turnoverTaxOn(playerAt(context.state, seat).lastPurchase))
    case 'repairs':
      return owe(sumPerPiece(editionOf(context.state).ladder, context.state, seat, card.rates))
    default:
      return carryOutPlain(context, track, seat, card)
  }
}
