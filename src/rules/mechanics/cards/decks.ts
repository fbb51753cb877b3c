import type { Card, Deck } from '../../engine/components.js'
import { defineEvent } from '../../engine/event.js'
import { key, list, whole } from '../../engine/fields.js'
import { type CardId, type CoreState, required, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Text } from '../../engine/text.js'

export interface DeckState extends CoreState {
  /** Each deck's cards, top first. Their order is secret. */
  decks: Record<string, CardId[]>
}

/** A card before it is put in a deck. Its `name` completes its id, and so is never changed once released. */
export type Face = Omit<Card, 'id' | 'count'> & { readonly name: string }

export type InDeck<F extends Face> = F & Pick<Card, 'id' | 'count'>

export function makeDeck<F extends Face>(
  id: string,
  name: Text,
  faces: readonly (readonly [face: F, count: number])[],
): Deck<InDeck<F>> {
  const cards = faces.filter(([, count]) => count > 0)
  return { id, name, cards: cards.map(([face, count]) => ({ ...face, id: `${id}.${face.name}`, count })) }
}

export function pileOf(state: DeckState, deck: string): CardId[] {
  return required(state.decks[deck], `deck ${deck}`)
}

export const shuffled = defineEvent({
  type: 'shuffled',
  description: 'A deck was shuffled.',
  fields: { deck: key('Which deck.') },
  secrets: { cards: list(key('A card.'), 'The new order, top first. Hidden until the game is over.') },
  apply(state: DeckState, { deck, cards }) {
    state.decks[deck] = [...cards]
    state.drawn.shuffles[deck] = (state.drawn.shuffles[deck] ?? 0) + 1
  },
  text: ({ deck }, say) => ({
    ru: `Колода ${say.deck(deck)} перетасована.`,
    en: `The ${say.deck(deck)} deck is shuffled.`,
  }),
})

export const cardDrawn = defineEvent({
  type: 'cardDrawn',
  description: 'The top card of a deck was shown to all, and put under it.',
  fields: { seat: whole('Who drew.'), deck: key('From which deck.'), card: key('The card.') },
  apply(state: DeckState, { deck, card }) {
    const pile = pileOf(state, deck)
    pile.shift()
    pile.push(card)
  },
  text: ({ seat, deck, card }, say) => ({
    ru: `${say.seat(seat)} берёт карточку ${say.deck(deck)}: ${say.card(card)}`,
    en: `${say.seat(seat)} draws from ${say.deck(deck)}: ${say.card(card)}`,
  }),
})

export const deckEvents = [shuffled, cardDrawn]

/** Every copy of every card, as listed. */
export function copiesIn(deck: Deck): CardId[] {
  const copies: CardId[] = []
  for (const { id, count } of deck.cards) for (let copy = 0; copy < count; copy++) copies.push(id)
  return copies
}

export function shuffleDeck(context: RuleContext<DeckState>, deck: Deck): void {
  context.emit(shuffled, { deck: deck.id, cards: context.shuffle(deck.id, copiesIn(deck)) })
}

export function cardIn<C extends Card>(deck: Deck<C>, card: CardId): C {
  return required(
    deck.cards.find(({ id }) => id === card),
    'card',
  )
}

/** Draws from a deck that cycles. Nothing is drawn from an empty deck, or once the roll's chain is too long. */
export function drawCard<C extends Card>(
  context: RuleContext<DeckState>,
  seat: Seat,
  deck: Deck<C>,
): C | undefined {
  const [card] = pileOf(context.state, deck.id)
  if (card === undefined || !context.extendChain()) return undefined
  context.emit(cardDrawn, { seat, deck: deck.id, card })
  return cardIn(deck, card)
}
