import type { Action } from '../../../engine/action.js'
import type { Overview } from '../../../engine/expert.js'
import { ifListed } from '../../../engine/observation.js'
import { type CellIndex, type Money, required, type Seat } from '../../../engine/state.js'
import { bestAction } from '../../../mechanics/bots/answers.js'
import type { Analysis } from '../../../mechanics/bots/expert/analysis.js'
import { type Board, boardsOf } from '../../../mechanics/bots/expert/board.js'
import { drawFrom, ONE_DIE, type Outcome, plainEffect } from '../../../mechanics/bots/expert/odds.js'
import type { Modifiers } from '../../../mechanics/bots/expert/forecast.js'
import { propertyExpert } from '../../../mechanics/bots/expert/property-expert.js'
import { CELL_COUNT } from '../board.js'
import { editionFor } from '../edition.js'
import type { CosmosOptions, Policy } from '../state.js'
import { START } from '../sums.js'
import type { CosmosView } from '../view.js'
import { secondRoll } from '../wheel.js'
import { PLANET } from './dealing.js'
import { cashAtRisk, type CosmosObservation } from './risks.js'

const COVER: Readonly<Record<Policy, number>> = { full: 1, half: 0.5 }
/** Few policies outlast this many turns. */
const MAX_TURNS = 30
/** The part of today's cash that is taken to be still in hand when the Pirates come. */
const CASH_KEPT = 0.7

const board = boardsOf<CosmosOptions>(
  editionFor,
  (options) => {
    const edition = editionFor(options)
    const { cells, planets, startPayment, bidStep } = edition
    const nearest = (from: CellIndex, goal: string): CellIndex | undefined =>
      [...cells.slice(from + 1), ...cells].find(({ kind }) => kind === goal)?.index
    const land = (index: CellIndex): Outcome[] => {
      const { kind, amount } = required(cells[index], 'cell')
      if (kind === 'blackHole' || kind === 'police') return [{ cash: amount, chance: 1 }]
      if (kind === 'start') return [{ cash: startPayment, chance: 1 }]
      if (kind !== 'fortune' && kind !== 'astrologer') return []
      return drawFrom(edition[kind], (card) => {
        if (card.kind === 'nearest') return { to: nearest(index, card.goal) }
        if (card.kind === 'toPlanet') return { to: nearest(index, 'planet'), cash: card.amount }
        if (card.kind === 'freeSeat') return { to: nearest(index, 'casino') }
        if (card.kind === 'freePolicy') return { to: nearest(index, 'agency'), isPlaced: true }
        return card.kind === 'fine' ? { cash: -card.amount } : plainEffect(card, CELL_COUNT, 0, index)
      })
    }
    const roll = (from: CellIndex): Outcome[] =>
      ONE_DIE.map(([steps, chance]) => {
        const to = (from + steps) % CELL_COUNT
        return { to, cash: options.passStartPays && to < from && to !== START ? startPayment : 0, chance }
      })
    return {
      plots: planets,
      travel: { cells: CELL_COUNT, roll, land },
      movesInATurn: 1,
      turnsInALap: 7,
      raising: 'sell',
      auction: { step: bidStep, declinersBid: () => null },
    }
  },
  ({ passStartPays, insuranceEnds }) => `${String(passStartPays)} ${insuranceEnds}`,
)

/** What a token can expect before it next comes to an agency. */
interface Hazards {
  readonly fines: Money
  readonly raids: number
}

const hazardTables = new WeakMap<Board, Hazards[][]>()

/** By turns left, and by the cell that the token is on. */
function hazardTable(options: CosmosOptions): Hazards[][] {
  const known = hazardTables.get(board(options))
  if (known) return known
  const { cells } = editionFor(options)
  const agencies = cells.filter(({ kind }) => kind === 'agency').map(({ index }) => index)
  const ahead = (from: CellIndex, to: CellIndex): number => (to - from + CELL_COUNT) % CELL_COUNT
  const endsPolicy = (from: CellIndex, to: CellIndex): boolean =>
    agencies.some(
      (agency) =>
        agency === to ||
        (options.insuranceEnds === 'passing' && agency !== from && ahead(from, agency) < ahead(from, to)),
    )
  const table = [cells.map(() => ({ fines: 0, raids: 0 }))]
  for (let turns = 1; turns <= MAX_TURNS; turns++) {
    const later = required(table[turns - 1], 'hazards')
    table.push(
      board(options).odds.ends.map((ends, from) => {
        let [fines, raids] = [0, 0]
        for (const { index: to, kind, amount = 0 } of cells) {
          const chance = ends[to] ?? 0
          if (chance === 0 || endsPolicy(from, to)) continue
          const next = required(later[to], 'hazards')
          fines += chance * (next.fines - (kind === 'blackHole' || kind === 'police' ? amount : 0))
          raids += chance * (kind === 'pirates' ? 1 : next.raids)
        }
        return { fines, raids }
      }),
    )
  }
  hazardTables.set(board(options), table)
  return table
}

/** What a player without a policy can expect to lose from this cell on, until the next agency. */
function exposure(table: readonly Hazards[][], cell: CellIndex, turns: number, cash: Money): Hazards {
  const { fines, raids } = required(table[Math.max(0, turns)]?.[cell], 'hazards')
  return { fines, raids: raids * CASH_KEPT * Math.max(0, cash) }
}

/** The most that a policy bought with this much cash in hand saves over its premium. */
function bestSaving(
  options: CosmosOptions,
  table: readonly Hazards[][],
  cell: CellIndex,
  turns: number,
  cash: Money,
  policy: Policy,
): Money {
  const premium = editionFor(options).premiums[policy]
  if (cash < premium) return 0
  const bare = exposure(table, cell, turns, cash)
  const left = exposure(table, cell, turns, cash - premium)
  return bare.fines + bare.raids - (1 - COVER[policy]) * (left.fines + left.raids) - premium
}

/**
 * What insurance and the Pirates add to a seat's prospects. Nothing can be sold at an agency, so it counts whether the
 * premium will be in hand after the next roll.
 */
function modifiers(overview: Overview<CosmosOptions, CosmosView>): Modifiers {
  const { options, view, seats } = overview
  const table = hazardTable(options)
  const agencies = editionFor(options).cells.filter(({ kind }) => kind === 'agency')
  const { ends } = board(options).odds
  return {
    bankPlots: view.bankPlanets,
    turnsToMiss: (seat) => view.players[seat]?.turnsToMiss ?? 0,
    usualCashWeight: (seat) => 1 - cashAtRisk(overview, seat),
    bonus(seat: Seat, cash: Money, turns: number): Money {
      if (turns === 0) return 0
      const { position } = required(seats[seat], 'seat')
      const policy = view.players[seat]?.policy
      const cover = policy ? COVER[policy] : 0
      const { fines, raids } = exposure(table, position, turns, cash)
      let bonus = cover * fines - (1 - cover) * raids
      for (const { index } of agencies) {
        const chance = ends[position]?.[index] ?? 0
        if (chance === 0) continue
        const lost = exposure(table, index, turns - 1, cash).raids
        const full = bestSaving(options, table, index, turns - 1, cash, 'full')
        const half = bestSaving(options, table, index, turns - 1, cash, 'half')
        bonus += chance * (Math.max(0, full, half) - lost)
      }
      return bonus
    },
  }
}

function answer({ decision, options, seats }: CosmosObservation, analysis: Analysis): Action | undefined {
  const { seat } = analysis
  switch (decision.kind) {
    case 'bankPurchase': {
      const { position } = analysis
      const bought = position.acquiring(seat, analysis.lot(decision.cell), required(decision.sum, 'price'))
      return analysis.utility(bought) > analysis.utility(position) ? ifListed(decision, 'buy') : undefined
    }
    case 'insurance': {
      const { cash, position } = required(seats[seat], 'seat')
      const turns = analysis.forecast.turnsLeft[seat] ?? 0
      return bestAction(decision, ({ kind, target }) =>
        kind === 'insure'
          ? bestSaving(
              options,
              hazardTable(options),
              position,
              turns,
              cash,
              target === 'full' ? 'full' : 'half',
            )
          : 0,
      )
    }
    case 'casino': {
      const { position } = analysis
      const sums = secondRoll(editionFor(options).wheel)
      const spun =
        sums.reduce((sum, won) => sum + analysis.utility(position.paying(seat, -won)), 0) / sums.length
      return spun > analysis.utility(position) ? ifListed(decision, 'spin') : undefined
    }
    default:
      return undefined
  }
}

export const expert = propertyExpert<CosmosOptions, CosmosView>({
  board,
  modifiers,
  answer,
  flatMultiple: PLANET,
})
