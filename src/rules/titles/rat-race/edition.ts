import type { Card, Deck } from '../../engine/components.js'
import { defineEdition } from '../../engine/edition.js'
import { type CardId, type CellIndex, required } from '../../engine/state.js'
import type { InDeck } from '../../mechanics/cards/decks.js'
import { adjustCells, adjustDeck, rentByLevel } from '../../mechanics/figures.js'
import { printedCells } from './data/board.js'
import { chance } from './data/chance.js'
import type { ChanceFace } from './data/chance-faces.js'
import { deputies } from './data/deputies.js'
import { expenses } from './data/expenses.js'
import { large } from './data/large.js'
import { market } from './data/market.js'
import { medium } from './data/medium.js'
import { professions } from './data/professions.js'
import { purchasesWith } from './data/purchases.js'
import { small } from './data/small.js'
import { readSums } from './data/sums.js'

/** A card that its drawer may take or leave. */
export type Opportunity = InDeck<ChanceFace>

function finder<C extends Card>(...among: Deck<C>[]): (card: CardId) => C {
  const byId = new Map(among.flatMap(({ cards }) => cards.map((card) => [card.id, card] as const)))
  return (card) => required(byId.get(card), 'card')
}

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition((figures) => {
  const sums = readSums(figures)
  const cells = adjustCells(figures, printedCells, { rent: rentByLevel(['Аренда', 'Rent']) })
  const deck = {
    small: adjustDeck(figures, small),
    medium: adjustDeck(figures, medium),
    large: adjustDeck(figures, large),
    expenses: adjustDeck(figures, expenses),
    chance: adjustDeck(figures, chance),
    market: adjustDeck(figures, market),
    purchases: adjustDeck(figures, purchasesWith(sums)),
    deputies: adjustDeck(figures, deputies),
    woman: adjustDeck(figures, professions.woman),
    man: adjustDeck(figures, professions.man),
  }
  return {
    ...sums,
    ...deck,
    cells,
    decks: Object.values(deck),
    sectorAt: (cell: CellIndex) => required(cells[cell], 'cell'),
    opportunityCard: finder<Opportunity>(deck.small, deck.medium, deck.large, deck.chance, deck.purchases),
    marketCard: finder(deck.market),
    professionCard: finder(deck.woman, deck.man),
  }
})

export type RatRaceEdition = ReturnType<typeof editionFor>

/** For what no figure changes, such as a card's name, and for comparing a game's figures with. */
export const printedEdition = editionFor({ circles: null, circle: 'lap' })
