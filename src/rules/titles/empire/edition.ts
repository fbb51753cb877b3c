import { defineEdition } from '../../engine/edition.js'
import { countFigure, sumFigure } from '../../engine/figures.js'
import type { Ladder } from '../../mechanics/buildings/ladder.js'
import {
  adjustCells,
  adjustDeck,
  adjustStock,
  bidStepFigure,
  type DeedLabels,
  rentByLevel,
  startingCashFigure,
} from '../../mechanics/figures.js'
import { boardWith, HOMER, MIND_SWAP, NULL_TRANSITION } from './board.js'
import { isObject, withTowerNote } from './cells.js'
import { deckLists } from './decks.js'

const SUMS = {
  startingCashForTwo: startingCashFigure(3_000, ['Начальный капитал для двоих', 'Starting cash for two']),
  startingCashForThree: startingCashFigure(2_000, ['Начальный капитал для троих', 'Starting cash for three']),
  startingCashForMore: startingCashFigure(1_500, [
    'Начальный капитал для четверых и более',
    'Starting cash for four or more',
  ]),
  startPayment: sumFigure(['Выплата за круг', 'Payment for a lap'], 200, { cells: [HOMER] }),
  mindSwapFee: sumFigure(['Плата за Обмен разумов', 'Mind Swap fee'], 150, { cells: [MIND_SWAP] }),
  payPerSector: sumFigure(['Выплата за сектор подпространства', 'Payment for a sector of subspace'], 20, {
    cells: [NULL_TRANSITION],
  }),
  bidStep: bidStepFigure(10),
  unsoldFinePercent: countFigure(
    ['Штраф, если не купит никто, % цены', 'Fine if nobody buys, % of the price'],
    50,
    { max: 200, unit: 'percent' },
  ),
  // Any less than a mortgage brings, and mortgaging would make money without end.
  redemptionPercent: countFigure(['Выкуп, % цены', 'Redemption, % of the price'], 60, {
    min: 50,
    max: 200,
    unit: 'percent',
  }),
}

const LADDER: Ladder<'rocket'> = {
  levels: [1, 2, 3, 4].map((count) => ({ piece: 'rocket', count })),
  supply: { rocket: 40 },
}

const LABELS: DeedLabels = {
  rent(cell, level) {
    const held = level + 1
    if (cell.kind === 'base')
      return [`Фрахт, если баз у владельца: ${held}`, `Freight with ${held} of the bases`]
    if (cell.kind === 'tower')
      return [`Фрахт за очко, если башен у владельца: ${held}`, `Freight a pip with ${held} of the towers`]
    return rentByLevel(['Фрахт', 'Freight'])(cell, level)
  },
  buildingPrice: ['Цена ракеты', 'Price of a rocket'],
}

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition((figures) => {
  const sums = figures.read(SUMS)
  const ladder = adjustStock(figures, LADDER, { rocket: ['Ракет в Фонде', 'Rockets in the Fund'] })
  const cells = adjustCells(figures, boardWith(sums), LABELS).map(withTowerNote)
  const deck = {
    xFactor: adjustDeck(figures, deckLists.xFactor),
    contact: adjustDeck(figures, deckLists.contact),
    zone: adjustDeck(figures, deckLists.zone),
  }
  return { ...sums, ...deck, ladder, cells, objects: cells.filter(isObject), decks: Object.values(deck) }
})

export type EmpireEdition = ReturnType<typeof editionFor>
