import { defineEdition } from '../../engine/edition.js'
import { BRANCH_STOCK } from '../../mechanics/buildings/branches.js'
import { adjustCells, adjustDeck, adjustStock, rentByLevel } from '../../mechanics/figures.js'
import { boardWith } from './board.js'
import { chanceDeck, lotteryDeck } from './decks.js'
import { printedLadder } from './ladder.js'
import { readSums } from './sums.js'

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition((figures) => {
  const sums = readSums(figures)
  const ladder = adjustStock(figures, printedLadder, BRANCH_STOCK)
  const cells = adjustCells(figures, boardWith(sums), {
    rent: rentByLevel(['Арендная плата', 'Rent']),
    buildingPrice: ['Цена филиала', 'Price of a branch'],
  })
  const plots = cells.filter((cell) => cell.kind === 'plot')
  const deck = { chance: adjustDeck(figures, chanceDeck), lottery: adjustDeck(figures, lotteryDeck) }
  return { ...sums, ...deck, ladder, cells, plots, decks: [deck.chance, deck.lottery] }
})

export type BusinessEdition = ReturnType<typeof editionFor>
