import { type Card, type Deck, deckOf } from '../../engine/components.js'
import { defineEvent } from '../../engine/event.js'
import { key, list, record, type Values, whole } from '../../engine/fields.js'
import { type CardId, required, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { cardIn, type DeckState, pileOf, shuffled } from './decks.js'

/** For decks that run out and are then made anew from their discards, rather than cycle. */
export interface DiscardState extends DeckState {
  /** Each deck's discards, the latest last. */
  discards: Record<string, CardId[]>
}

export function blankDiscards(decks: readonly Deck[]): DiscardState['discards'] {
  return Object.fromEntries(decks.map(({ id }) => [id, []]))
}

function discardsOf(state: DiscardState, deck: string): CardId[] {
  return required(state.discards[deck], `discards of ${deck}`)
}

/** For the `apply` of an event by which a player parts with a card. */
export function putOnDiscards(state: DiscardState, card: CardId): void {
  discardsOf(state, deckOf(card)).push(card)
}

/** For the `apply` of an event by which a player keeps the card just turned up. */
export function takeFromDiscards(state: DiscardState, card: CardId): void {
  const discards = discardsOf(state, deckOf(card))
  discards.splice(discards.lastIndexOf(card), 1)
}

export const cardTurnedUp = defineEvent({
  type: 'cardTurnedUp',
  description: 'The top card of a deck was shown to all. It lies on the discards unless somebody keeps it.',
  fields: { seat: whole('Who drew.'), deck: key('From which deck.'), card: key('The card.') },
  apply(state: DiscardState, { deck, card }) {
    pileOf(state, deck).shift()
    putOnDiscards(state, card)
  },
  text: ({ seat, deck, card }, say) => ({
    ru: `${say.seat(seat)} открывает карточку ${say.deck(deck)}: ${say.card(card)}`,
    en: `${say.seat(seat)} draws from ${say.deck(deck)}: ${say.card(card)}`,
  }),
})

export const discardsShuffled = defineEvent({
  type: 'discardsShuffled',
  description: 'A deck had run out, and was made anew from its discards.',
  fields: { deck: key('Which deck.') },
  secrets: { cards: list(key('A card.'), 'The new deck, top first. Hidden until the game is over.') },
  apply(state: DiscardState, event) {
    shuffled.apply(state, event)
    state.discards[event.deck] = []
  },
  text: ({ deck }, say) => ({
    ru: `Колода ${say.deck(deck)} кончилась, и её сброс перетасован.`,
    en: `The ${say.deck(deck)} deck has run out, and its discards are shuffled.`,
  }),
})

export const discardEvents = [shuffled, cardTurnedUp, discardsShuffled]

/** False while players hold every card of the deck. */
export function canTurnUp(state: DiscardState, { id }: Deck): boolean {
  return pileOf(state, id).length + discardsOf(state, id).length > 0
}

export function turnUp<C extends Card>(
  context: RuleContext<DiscardState>,
  seat: Seat,
  deck: Deck<C>,
): C | undefined {
  const { state } = context
  if (!canTurnUp(state, deck)) return undefined
  if (pileOf(state, deck.id).length === 0) {
    context.emit(discardsShuffled, {
      deck: deck.id,
      cards: context.shuffle(deck.id, discardsOf(state, deck.id)),
    })
  }
  const card = required(pileOf(state, deck.id)[0], 'card')
  context.emit(cardTurnedUp, { seat, deck: deck.id, card })
  return cardIn(deck, card)
}

const pileFields = {
  deck: key('Which deck.'),
  cards: whole('How many cards are left to draw.'),
  discards: whole('How many have been discarded.'),
}

export const pilesField = list(record('Pile', 'The size of a deck and its discards.', pileFields), 'By deck.')

export function viewPiles(state: DiscardState): Values<typeof pileFields>[] {
  return Object.entries(state.discards).map(([deck, { length }]) => ({
    deck,
    cards: state.decks[deck]?.length ?? 0,
    discards: length,
  }))
}
