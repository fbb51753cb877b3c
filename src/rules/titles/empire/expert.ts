import { type CellIndex, required } from '../../engine/state.js'
import { bestAction } from '../../mechanics/bots/answers.js'
import { boardsOf } from '../../mechanics/bots/expert/board.js'
import { purchasePlans } from '../../mechanics/bots/expert/buying.js'
import { drawFrom, type Outcome, plainEffect, ringMove, TWO_DICE } from '../../mechanics/bots/expert/odds.js'
import { propertyExpert } from '../../mechanics/bots/expert/property-expert.js'
import { COLLAPSE, HOMER, LEM, NULL_TRANSITION } from './board.js'
import { editionFor } from './edition.js'
import { rolledPath } from './routes.js'
import type { EmpireOptions } from './state.js'
import type { EmpireView } from './view.js'

const RING = LEM + 1
const MEAN_THROW = 7

const board = boardsOf<EmpireOptions>(
  editionFor,
  (options) => {
    const edition = editionFor(options)
    const { cells, objects, ladder, startPayment, payPerSector, bidStep } = edition
    const roll = (from: CellIndex): Outcome[] =>
      TWO_DICE.map(([steps, chance]) => {
        const path = rolledPath(options, from, steps)
        const end = required(path.at(-1), 'cell')
        const cash = from === NULL_TRANSITION ? payPerSector * steps : path.includes(HOMER) ? startPayment : 0
        return { to: end === COLLAPSE ? ringMove(RING, 0, end, 2 * steps).to : end, cash, chance }
      })
    const land = (index: CellIndex): Outcome[] => {
      const cell = required(cells[index], 'cell')
      if (cell.kind === 'sector') return cell.exits.map((to) => ({ to, chance: 1 / cell.exits.length }))
      if (cell.kind === 'mindSwap') return [{ cash: cell.amount, chance: 1 }]
      if (cell.kind !== 'xFactor' && cell.kind !== 'contact' && cell.kind !== 'zone') return []
      return drawFrom(edition[cell.kind], (card) =>
        card.kind === 'placeOn' ? { to: card.cell } : plainEffect(card, RING, startPayment, index),
      )
    }
    return {
      plots: objects.map((object) =>
        object.kind === 'tower'
          ? { ...object, rents: object.rents.map((rate) => rate * MEAN_THROW) }
          : object,
      ),
      travel: { cells: cells.length, roll, land },
      movesInATurn: 1.1,
      turnsInALap: 4.5,
      raising: 'mortgage',
      redemptionPercent: edition.redemptionPercent,
      forfeitCell: cells.find(({ kind }) => kind === 'chronoclasm')?.index,
      building: { ladder, top: ladder.levels.length, isEven: true, doublesRent: false },
      auction: {
        step: bidStep,
        declinersBid: (price) => price + bidStep,
        finePercent: edition.unsoldFinePercent,
      },
    }
  },
  ({ innerCircle }) => innerCircle,
)

export const expert = propertyExpert<EmpireOptions, EmpireView>({
  board,
  modifiers: ({ view }) => ({ turnsToMiss: (seat) => view.players[seat]?.turnsToMiss ?? 0 }),
  answer({ decision }, analysis) {
    const { seat } = analysis
    if (decision.kind === 'seizure')
      return bestAction(decision, ({ cell }) =>
        analysis.utility(analysis.position.acquiring(seat, analysis.lot(cell))),
      )
    if (decision.kind !== 'subspace') return undefined
    return bestAction(decision, ({ cell, cashDelta = 0 }) => {
      const there = analysis.supposing({ cellOf: (each) => (each === seat ? cell : undefined) })
      const { position } = there
      const lot = there.lot(cell)
      const { owner } = position.deed(lot.cell)
      if (owner !== null) return there.utility(position.paying(seat, -cashDelta).paying(owner, cashDelta))
      return Math.max(...purchasePlans(there, lot).map((plan) => there.utility(plan.position)))
    })
  },
})
