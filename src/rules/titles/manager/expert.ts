import { ifListed, listed } from '../../engine/observation.js'
import { required } from '../../engine/state.js'
import { boardsOf } from '../../mechanics/bots/expert/board.js'
import { drawFrom, type Outcome, plainEffect, ringMove, TWO_DICE } from '../../mechanics/bots/expert/odds.js'
import { propertyExpert } from '../../mechanics/bots/expert/property-expert.js'
import { EXCHANGE } from './cells.js'
import { editionFor } from './edition.js'
import { ATTEMPTS } from './exchange.js'
import type { ManagerOptions } from './state.js'
import type { ManagerView } from './view.js'

const NO_DOUBLE = 5 / 6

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
  modifiers: () => ({}),
  /** Leaves the Exchange if a turn on the board is worth more than the chance of leaving it for nothing. */
  answer({ decision, options, view }, analysis) {
    const { seat } = analysis
    const hasCard = listed(decision, 'useCard') !== undefined
    const way = ifListed(decision, hasCard ? 'useCard' : 'payFee')
    if (!way) return undefined
    // The last attempt moves the token whatever is thrown.
    if (view.players[seat]?.attempts === ATTEMPTS - 1) return hasCard ? way : undefined
    const { position, forecast } = analysis
    const fee = hasCard ? 0 : editionFor(options).exchangeFee
    const feeLater = (forecast.turnsLeft[seat] ?? 0) > 1 ? NO_DOUBLE * fee : 0
    const staying = analysis.supposing({ turnsToMiss: (each) => (each === seat ? NO_DOUBLE : 0) })
    return analysis.utility(position.paying(seat, fee)) > staying.utility(position.paying(seat, feeLater))
      ? way
      : undefined
  },
})
