import { type Card, type Cell, deckOf } from '../../../rules/engine/components.js'
import { type CardId, required } from '../../../rules/engine/state.js'
import type { Localiser, Wording } from './context.js'

export type CellView = Omit<Cell, 'name' | 'note'> & { readonly name: string; readonly note?: Wording }
export type CardView = Omit<Card, 'text'> & { readonly deck: string; readonly text: Wording }

export interface DeckView {
  readonly id: string
  readonly name: string
  readonly cards: readonly CardView[]
}

export function viewBoard(localiser: Localiser): CellView[] {
  return localiser.title.components(localiser.options).cells.map((cell) => {
    const { index, kind, place, group, colour, price, rents, buildingPrice, amount } = cell
    const texts = { name: cell.name[localiser.language], note: cell.note && localiser.word(cell.note) }
    return { index, kind, place, group, colour, price, rents, buildingPrice, amount, ...texts }
  })
}

/** The decks as they are printed, which says nothing of their order in a game. */
export function viewDecks(localiser: Localiser): DeckView[] {
  return localiser.title.components(localiser.options).decks.map(({ id, name, cards }) => ({
    id,
    name: name[localiser.language],
    cards: cards.map((card) => printed(localiser, card)),
  }))
}

export function viewCard(localiser: Localiser, id: CardId): CardView {
  const deck = localiser.title.components(localiser.options).decks.find((each) => each.id === deckOf(id))
  const card = deck?.cards.find((each) => each.id === id)
  return printed(localiser, required(card, `card ${id}`))
}

function printed(localiser: Localiser, { id, kind, count, cell, amount, text }: Card): CardView {
  return { id, deck: deckOf(id), kind, count, cell, amount, text: localiser.word(text) }
}
