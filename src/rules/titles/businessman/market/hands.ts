import { deckOf } from '../../../engine/components.js'
import { defineEvent } from '../../../engine/event.js'
import { key, list, whole } from '../../../engine/fields.js'
import { type CardId, required, playerAt, type Seat } from '../../../engine/state.js'
import type { RuleContext } from '../../../engine/rule-context.js'
import { pileOf } from '../../../mechanics/cards/decks.js'
import type { BusinessmanState } from '../state.js'
import { HAND } from './cards.js'

const FULL_HAND = Object.entries(HAND).flatMap(([deck, count]) => Array<string>(count).fill(deck))

function putUnderDeck(state: BusinessmanState, seat: Seat, card: CardId): void {
  const { hand } = playerAt(state, seat)
  hand.splice(hand.indexOf(card), 1)
  pileOf(state, deckOf(card)).push(card)
}

export const exchangeCardDealt = defineEvent({
  type: 'exchangeCardDealt',
  description: 'A player took the top exchange card of a deck, in secret.',
  fields: { seat: whole('Who took it.'), deck: key('`big` or `small`.') },
  secrets: { card: key('The card. Hidden from others until the game is over.') },
  apply(state: BusinessmanState, { seat, deck, card }) {
    pileOf(state, deck).shift()
    playerAt(state, seat).hand.push(card)
  },
  text({ seat, deck, card }, say) {
    const face = card === undefined ? '' : ` ${say.card(card)}`
    return {
      ru: `${say.seat(seat)} берёт закрытую карточку из колоды ${say.deck(deck)}.${face}`,
      en: `${say.seat(seat)} draws in secret from ${say.deck(deck)}.${face}`,
    }
  },
})

export const exchangeCardPlayed = defineEvent({
  type: 'exchangeCardPlayed',
  description: 'An exchange card was shown to all, and put under its deck. Its price changes follow.',
  fields: { seat: whole('Who played it.'), card: key('The card.') },
  apply: (state: BusinessmanState, { seat, card }) => putUnderDeck(state, seat, card),
  text: ({ seat, card }, say) => ({
    ru: `${say.seat(seat)} играет карточку биржи. ${say.card(card)}`,
    en: `${say.seat(seat)} plays an exchange card. ${say.card(card)}`,
  }),
})

export const exchangeCardsReturned = defineEvent({
  type: 'exchangeCardsReturned',
  description: 'The exchange cards of a player who is leaving went under their decks, unseen.',
  fields: { seat: whole('Who held them.') },
  secrets: { cards: list(key('A card.'), 'The cards. Hidden from others until the game is over.') },
  apply(state: BusinessmanState, { seat, cards }) {
    for (const card of cards) putUnderDeck(state, seat, card)
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} возвращает карточки биржи в колоды.`,
    en: `${say.seat(seat)} returns their exchange cards to the decks.`,
  }),
})

export const handEvents = [exchangeCardDealt, exchangeCardPlayed, exchangeCardsReturned]

function deal(context: RuleContext<BusinessmanState>, seat: Seat, deck: string): void {
  context.emit(exchangeCardDealt, { seat, deck, card: required(pileOf(context.state, deck)[0], 'card') })
}

export function dealHand(context: RuleContext<BusinessmanState>, seat: Seat): void {
  for (const deck of FULL_HAND) deal(context, seat, deck)
}

/** Shows a card, does what it says, and replaces it from the same deck. */
export function playFromHand(
  context: RuleContext<BusinessmanState>,
  seat: Seat,
  card: CardId,
  effect: () => void,
): void {
  context.emit(exchangeCardPlayed, { seat, card })
  effect()
  deal(context, seat, deckOf(card))
}

export function returnHand(context: RuleContext<BusinessmanState>, seat: Seat): void {
  context.emit(exchangeCardsReturned, { seat, cards: [...playerAt(context.state, seat).hand] })
}
