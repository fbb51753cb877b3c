import { deckOf } from '../../engine/components.js'
import { defineEvent } from '../../engine/event.js'
import { key, whole } from '../../engine/fields.js'
import { type CardId, type Player, playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { type DeckState, pileOf } from './decks.js'

export interface CardHolder {
  /** Cards kept face up, the one held longest first. */
  cards: CardId[]
}

export interface KeptState extends DeckState {
  players: (Player & CardHolder)[]
}

function takeFromHand(state: KeptState, seat: Seat, card: CardId): void {
  const { cards } = playerAt(state, seat)
  cards.splice(cards.indexOf(card), 1)
}

export const cardKept = defineEvent({
  type: 'cardKept',
  description: 'The card just drawn stays with its drawer, outside its deck.',
  fields: { seat: whole('Who keeps it.'), card: key('The card.') },
  apply(state: KeptState, { seat, card }) {
    const pile = pileOf(state, deckOf(card))
    pile.splice(pile.lastIndexOf(card), 1)
    playerAt(state, seat).cards.push(card)
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} оставляет карточку себе.`,
    en: `${say.seat(seat)} keeps the card.`,
  }),
})

export const cardReturned = defineEvent({
  type: 'cardReturned',
  description: 'A kept card went under its deck.',
  fields: { seat: whole('Who held it.'), card: key('The card.') },
  apply(state: KeptState, { seat, card }) {
    takeFromHand(state, seat, card)
    pileOf(state, deckOf(card)).push(card)
  },
  text: ({ seat, card }, say) => ({
    ru: `${say.seat(seat)} возвращает карточку в колоду ${say.deck(deckOf(card))}.`,
    en: `${say.seat(seat)} returns a card to the ${say.deck(deckOf(card))} deck.`,
  }),
})

export const cardPassed = defineEvent({
  type: 'cardPassed',
  description: 'A kept card changed hands.',
  fields: { from: whole('Its last holder.'), to: whole('Its new holder.'), card: key('The card.') },
  apply(state: KeptState, { from, to, card }) {
    takeFromHand(state, from, card)
    playerAt(state, to).cards.push(card)
  },
  text: ({ from, to, card }, say) => ({
    ru: `${say.seat(from)} отдаёт карточку ${say.deck(deckOf(card))}, её получает ${say.seat(to)}.`,
    en: `${say.seat(from)} hands ${say.seat(to)} a ${say.deck(deckOf(card))} card.`,
  }),
})

export function returnKeptCards(context: RuleContext<KeptState>, seat: Seat): void {
  for (const card of [...playerAt(context.state, seat).cards]) context.emit(cardReturned, { seat, card })
}
