import { type Card, type Cell, deckOf } from '../../engine/components.js'
import { type CardId, found } from '../../engine/state.js'
import type { Reading, Wording } from './sight.js'

export type CellView = Omit<Cell, 'name' | 'note'> & { readonly name: string; readonly note?: Wording }
export type CardView = Omit<Card, 'text'> & { readonly deck: string; readonly text: Wording }

export interface DeckView {
  readonly id: string
  readonly name: string
  readonly cards: readonly CardView[]
}

export function viewBoard(reading: Reading): CellView[] {
  return reading.title.components(reading.options).cells.map((cell) => {
    const { index, kind, place, group, colour, price, rents, buildingPrice, amount } = cell
    const texts = { name: cell.name[reading.language], note: cell.note && reading.word(cell.note) }
    return { index, kind, place, group, colour, price, rents, buildingPrice, amount, ...texts }
  })
}

/** The decks as they are printed, which says nothing of their order in a game. */
export function viewDecks(reading: Reading): DeckView[] {
  return reading.title.components(reading.options).decks.map(({ id, name, cards }) => ({
    id,
    name: name[reading.language],
    cards: cards.map((card) => printed(reading, card)),
  }))
}

export function viewCard(reading: Reading, id: CardId): CardView {
  const deck = reading.title.components(reading.options).decks.find((each) => each.id === deckOf(id))
  const card = deck?.cards.find((each) => each.id === id)
  return printed(reading, found(card, `card ${id}`))
}

function printed(reading: Reading, { id, kind, count, cell, amount, text }: Card): CardView {
  return { id, deck: deckOf(id), kind, count, cell, amount, text: reading.word(text) }
}
