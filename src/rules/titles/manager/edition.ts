import { defineEdition } from '../../engine/edition.js'
import { sumFigure } from '../../engine/figures.js'
import type { Length } from '../../engine/state.js'
import { layOut, ringPlaces } from '../../mechanics/board.js'
import { branchLadder, BRANCH_STOCK } from '../../mechanics/buildings/branches.js'
import {
  adjustCells,
  adjustDeck,
  adjustStock,
  bidStepFigure,
  rentByLevel,
  startingCashFigure,
} from '../../mechanics/figures.js'
import { EXCHANGE, notice, start, START, surprise } from './cells.js'
import { leningrad } from './leningrad.js'
import { odessa } from './odessa.js'

const PRINTED = { leningrad, odessa }

export const printedLadder = branchLadder(3, { branch: 26, enterprise: 12 })

/** The board, decks and sums of a game with these options. */
export const editionFor = defineEdition(
  (figures, variant: keyof typeof PRINTED) => {
    const { sums: printed, board, cards } = PRINTED[variant]
    const sums = figures.read({
      startingCash: startingCashFigure(printed.startingCash),
      startPayment: sumFigure(['Выплата за Старт', 'Start payment'], printed.startPayment, {
        cells: [START],
      }),
      exchangeFee: sumFigure(['Плата за выход с Биржи', 'Fee to leave the Exchange'], printed.exchangeFee, {
        cells: [EXCHANGE],
      }),
      bidStep: bidStepFigure(500),
    })
    const ladder = adjustStock(figures, printedLadder, BRANCH_STOCK)
    const cells = adjustCells(figures, layOut([start(sums.startPayment), ...board], ringPlaces(11, 11)), {
      rent: rentByLevel(['Плата за наём', 'Rent']),
    })
    const deck = {
      surprise: adjustDeck(figures, {
        id: 'surprise',
        name: surprise.name,
        faces: cards.map(([face, count]) => [face, count]),
      }),
      notice: adjustDeck(figures, {
        id: 'notice',
        name: notice.name,
        faces: cards.map(([face, , count]) => [face, count]),
      }),
    }
    const plots = cells.filter((cell) => cell.kind === 'plot')
    return { ...sums, ...deck, ladder, cells, plots, decks: [deck.surprise, deck.notice] }
  },
  (options: Length & { readonly edition: keyof typeof PRINTED }) => options.edition,
)

export type ManagerEdition = ReturnType<typeof editionFor>
