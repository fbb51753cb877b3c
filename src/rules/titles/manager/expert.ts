import { ifListed, listed } from '../../engine/observation.js'
import { required } from '../../engine/state.js'
import { boardsOf } from '../../mechanics/bots/expert/board.js'
import { drawFrom, type Outcome, plainEffect, ringMove, TWO_DICE } from '../../mechanics/bots/expert/odds.js'
import { propertyExpert } from '../../mechanics/bots/expert/property-expert.js'
import { EXCHANGE } from './cells.js'
import { editionFor } from './edition.js'
import type { ManagerOptions } from './state.js'
import type { ManagerView } from './view.js'

const board = boardsOf<ManagerOptions>(editionFor, (options) => {
  const edition = editionFor(options)
  const { cells, plots, ladder, startPayment, exchangeFee, bidStep } = edition
  const held = { to: EXCHANGE, isPlaced: true }
  const land = (index: number): Outcome[] => {
    const { kind, amount } = required(cells[index], 'cell')
    if (kind === 'surprise' || kind === 'notice')
      return drawFrom(edition[kind], (card) =>
        card.kind === 'toExchange' ? held : plainEffect(card, cells.length, startPayment, index),
      )
    if (kind === 'broker') return [{ ...held, chance: 1 }]
    return kind === 'income' || kind === 'fine' ? [{ cash: amount, chance: 1 }] : []
  }
  return {
    plots,
    travel: {
      cells: cells.length,
      roll: (from) =>
        TWO_DICE.map(([steps, chance]) => ({ ...ringMove(cells.length, startPayment, from, steps), chance })),
      land,
    },
    movesInATurn: 1.17,
    turnsInALap: 4.5,
    raising: 'mortgage',
    building: { ladder, top: ladder.levels.length, isEven: true, isOneATurn: true, doublesRent: true },
    auction: { step: bidStep, declinersBid: () => bidStep },
    cardWorth: exchangeFee,
  }
})

export const expert = propertyExpert<ManagerOptions, ManagerView>({
  board,
  particulars: () => ({}),
  /** Leaves the Exchange if a turn on the board is worth more than the fee. */
  answer({ decision, options }, analysis) {
    const way = ifListed(decision, 'useCard') ?? ifListed(decision, 'payFee')
    if (!way) return undefined
    const { seat, position } = analysis
    const fee = listed(decision, 'useCard') ? 0 : editionFor(options).exchangeFee
    const staying = analysis.supposing({ turnsToMiss: (each) => Number(each === seat) })
    return analysis.merit(position.paying(seat, fee)) > staying.merit(position) ? way : undefined
  },
})
