import type { Action } from '../../../engine/action.js'
import type { Overview } from '../../../engine/expert.js'
import { ifListed } from '../../../engine/observation.js'
import { type CellIndex, required } from '../../../engine/state.js'
import { bestAction } from '../../../mechanics/bots/answers.js'
import type { Analysis } from '../../../mechanics/bots/expert/analysis.js'
import { boardsOf } from '../../../mechanics/bots/expert/board.js'
import { drawFrom, type Outcome, plainEffect, TWO_DICE } from '../../../mechanics/bots/expert/odds.js'
import type { Modifiers } from '../../../mechanics/bots/expert/forecast.js'
import { propertyExpert } from '../../../mechanics/bots/expert/property-expert.js'
import { editionFor } from '../edition.js'
import { ABROAD as LINKS_ABROAD, HOME as LINKS_HOME } from '../links.js'
import { MAX_SPINS } from '../roulette/wheel.js'
import { type BusinessmanOptions, wheelOf } from '../state.js'
import type { BusinessmanObservation } from '../strategy/limits.js'
import { costOf, travel } from '../strategy/travel.js'
import { ABROAD, MOTORWAY, track } from '../track.js'
import type { BusinessmanView } from '../view.js'
import { pickColour, playExchange } from './exchange.js'
import { bestEntry, gamble } from './roulette.js'

/** In points: what a visit to the exchange gains on the rivals, and what a free share is worth. */
const VISIT = 45
const FREE_SHARE = 20
/** In points: the cash that it takes to make full use of a visit. */
const STAKE = 50
const VISITING_CELLS = new Set<string | undefined>(['exchange', 'broker', 'bank', 'hotel'])
const DOUBLE_THREE = 1 / 36
/** How often players are expected to go abroad when they can, if the roulette there pays and if it does not. */
const CROSSING = { paying: 0.7, losing: 0.2 }

const board = boardsOf<BusinessmanOptions>(
  editionFor,
  (options) => {
    const edition = editionFor(options)
    const { cells, holdings, ladder, startPayment, sharePoint } = edition
    const play = (where: keyof typeof MAX_SPINS): number =>
      Math.max(0, bestEntry(wheelOf(options), MAX_SPINS[where]).worth)
    const crossing = play('abroad') > 0 ? CROSSING.paying : CROSSING.losing
    const visit = VISIT * sharePoint
    const sure = (cash: number): Outcome[] => [{ cash, chance: 1 }]
    const roll = (from: CellIndex): Outcome[] =>
      TWO_DICE.map(([steps, chance]) => {
        let to = from
        for (let step = 0; step < steps; step++) to = track.ahead(to)
        return { to, cash: from < ABROAD && to < from ? startPayment : 0, chance }
      })
    const land = (index: CellIndex): Outcome[] => {
      const cell = required(cells[index], 'cell')
      if (index === LINKS_HOME.bank)
        return [
          { to: LINKS_ABROAD.bank, isPlaced: true, cash: visit - edition.bankCrossingFee, chance: crossing },
          { cash: visit, chance: 1 - crossing },
        ]
      if (index === LINKS_HOME.customs)
        return [{ to: LINKS_ABROAD.customs, isPlaced: true, cash: -edition.customsFee, chance: crossing }]
      switch (cell.kind) {
        case 'surprise':
        case 'notice':
          return drawFrom(edition[cell.kind], (card) =>
            card.kind === 'visitExchange' ? { cash: visit } : plainEffect(card, ABROAD, startPayment, index),
          )
        case 'income':
        case 'fine':
        case 'accident':
          return sure(cell.amount)
        case 'gift':
        case 'motorwayPrize':
          return sure((cell.amount ?? 0) + cell.shares * FREE_SHARE * sharePoint)
        case 'exchange':
        case 'broker':
        case 'bank':
          return sure(visit)
        case 'hotel':
          return sure(visit + play('hotel'))
        case 'roulette':
          return sure(play('abroad'))
        case 'misfortune':
          return sure(-edition.startingCash / 2)
        case 'crossroads':
          return [{ to: LINKS_ABROAD.motorwayExit, isPlaced: true, chance: 1 }]
        default:
          return []
      }
    }
    return {
      plots: holdings,
      travel: { cells: cells.length, roll, land },
      movesInATurn: 1,
      turnsInALap: 7,
      raising: 'mortgage',
      building: { ladder, top: ladder.levels.length, isEven: true, doublesRent: true },
    }
  },
  ({ bankArrow }) => bankArrow,
)

/** Takes the way that leaves the best prospects for its cost. It keeps off the motorway, whose risks it does not model. */
function cross(observation: BusinessmanObservation, analysis: Analysis): Action | undefined {
  const { decision, options } = observation
  // Laps are made only at home, so a game that is timed in them would drag on with everybody abroad.
  if (options.circles !== null && options.circle === 'lap') return travel(observation, 'home', 0, Infinity)
  const { seat, position } = analysis
  return bestAction(decision, (action) => {
    if (action.cell === MOTORWAY) return -Infinity
    const there = analysis.supposing({ cellOf: (each) => (each === seat ? action.cell : undefined) })
    return there.utility(position.paying(seat, costOf(observation, action)))
  })
}

const ANSWERS: Readonly<Record<string, typeof cross>> = {
  broker: ({ decision, options }) => {
    const { brokerFee, sharePoint } = editionFor(options)
    return brokerFee < VISIT * sharePoint ? ifListed(decision, 'visitExchange') : undefined
  },
  exchange: playExchange,
  freeShares: pickColour,
  forcedShares: pickColour,
  priceRise: pickColour,
  crossing: cross,
  crossroads: cross,
  hotel: (observation) => gamble(observation) ?? ifListed(observation.decision, 'visitExchange'),
  roulette: gamble,
  rouletteExit: gamble,
}

/** Nothing can be mortgaged at the exchange or at the border, so it counts whether money is in hand for the next roll. */
function modifiers({ view, seats, options }: Overview<BusinessmanOptions, BusinessmanView>): Modifiers {
  const { cells, sharePoint } = editionFor(options)
  const savings = view.players.map(({ shares }) =>
    view.market.reduce((sum, { colour, price }) => sum + shares[colour] * price, 0),
  )
  const visits = seats.map(({ position }) =>
    board(options)
      .travel.roll(position)
      .reduce(
        (sum, { to = position, chance }) => sum + (VISITING_CELLS.has(cells[to]?.kind) ? chance : 0),
        DOUBLE_THREE,
      ),
  )
  return {
    savings: (seat) => savings[seat] ?? 0,
    turnsToMiss: (seat) => view.players[seat]?.turnsToMiss ?? 0,
    bonus: (seat, cash, turns) =>
      turns === 0 ? 0 : (visits[seat] ?? 0) * Math.min(0, cash - STAKE * sharePoint) * (VISIT / STAKE),
  }
}

export const expert = propertyExpert<BusinessmanOptions, BusinessmanView>({
  board,
  modifiers,
  answer: (observation, analysis) => ANSWERS[observation.decision.kind]?.(observation, analysis),
})
