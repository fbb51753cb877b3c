import { defineEdition } from '../../engine/edition.js'
import type { Plot } from '../../mechanics/deeds/deeds.js'
import { adjustCells, adjustDeck, rentByLevel } from '../../mechanics/figures.js'
import { boardWith } from './board.js'
import { astrologerDeck, fortuneDeck } from './decks.js'
import { readSums } from './sums.js'

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition((figures) => {
  const sums = readSums(figures)
  const cells = adjustCells(figures, boardWith(sums), { rent: rentByLevel(['Рента', 'Rent']) })
  const planets: readonly Plot[] = cells.filter((cell) => cell.kind === 'planet')
  const deck = { fortune: adjustDeck(figures, fortuneDeck), astrologer: adjustDeck(figures, astrologerDeck) }
  return { ...sums, ...deck, cells, planets, decks: [deck.fortune, deck.astrologer] }
})

export type CosmosEdition = ReturnType<typeof editionFor>
