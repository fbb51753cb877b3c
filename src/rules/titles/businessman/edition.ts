import { defineEdition } from '../../engine/edition.js'
import type { CardId } from '../../engine/state.js'
import { branchLadder, BRANCH_STOCK } from '../../mechanics/buildings/branches.js'
import type { Plot } from '../../mechanics/deeds/deeds.js'
import { adjustCells, adjustDeck, adjustStock, rentByLevel } from '../../mechanics/figures.js'
import { boardWith } from './board.js'
import { noticeList, surpriseList } from './decks.js'
import { supermarketNote } from './foreign-cells.js'
import { bigList, type ExchangeFace, smallList } from './market/cards.js'
import { readWheels } from './roulette/wheel.js'
import { SUMS } from './sums.js'

export const printedLadder = branchLadder(1, { branch: 20, enterprise: 12 })

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition((figures) => {
  const sums = figures.read(SUMS)
  const wheels = readWheels(figures)
  const ladder = adjustStock(figures, printedLadder, BRANCH_STOCK)
  const cells = adjustCells(figures, boardWith(sums), { rent: rentByLevel(['Плата за наём', 'Rent']) }).map(
    (cell) => (cell.kind === 'supermarket' ? { ...cell, note: supermarketNote(cell.rents[0], sums) } : cell),
  )
  /** All that can be owned: plots, firms and the Supermarket. */
  const holdings = cells.filter((cell): cell is typeof cell & Plot => cell.price !== undefined)
  const holdingsAbroad = holdings.filter(({ kind }) => kind !== 'plot')
  const [surprise, notice] = [adjustDeck(figures, surpriseList), adjustDeck(figures, noticeList)]
  const [big, small] = [adjustDeck(figures, bigList), adjustDeck(figures, smallList)]
  const exchangeCards: ReadonlyMap<CardId, ExchangeFace> = new Map(
    [...big.cards, ...small.cards].map((card) => [card.id, card]),
  )
  const decks = [surprise, notice, big, small]
  return { ...sums, wheels, ladder, cells, holdings, holdingsAbroad, surprise, notice, exchangeCards, decks }
})

export type BusinessmanEdition = ReturnType<typeof editionFor>
