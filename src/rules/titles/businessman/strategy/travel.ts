import type { Action, LegalAction } from '../../../engine/action.js'
import { required, type Money } from '../../../engine/state.js'
import { bestAction } from '../../../mechanics/bots/answers.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import type { Plot } from '../../../mechanics/deeds/deeds.js'
import { cells, holdings, holdingsAbroad } from '../board.js'
import { FEES } from '../fees.js'
import { byColour, COLOURS, sumOverColours } from '../market/colours.js'
import { cheaperHalf } from '../market/shares.js'
import { MOTORWAY } from '../track.js'
import type { BusinessmanObservation, Limits } from './limits.js'

interface Ring {
  readonly cells: number
  readonly holdings: readonly Plot[]
  /**
   * The average income per turn from the ring's special cells: without roulette, and from roulette if the arrow wins.
   */
  readonly income: Money
  readonly roulette: Money
  /** The worth of a chance to buy a free holding, as a multiple of its price. Plots form groups; firms do not. */
  readonly opening: number
}

const HOME: Ring = {
  cells: 40,
  holdings: holdings.filter(({ kind }) => kind === 'plot'),
  income: 5_700,
  roulette: 1_600,
  opening: 1.5,
}
const ABROAD: Ring = { cells: 16, holdings: holdingsAbroad, income: 3_100, roulette: 13_500, opening: 0.1 }

/** The number of turns within which a crossing must repay its cost. */
const STAY = 12
/** The expected loss from the motorway's Accident and Bad Luck cells. */
const MOTORWAY_RISK = 30_000

function turnIncome(observation: BusinessmanObservation, portfolio: Portfolio, ring: Ring): Money {
  const onHoldings = ring.holdings.reduce((sum, holding) => {
    const isOpen = portfolio.ownerOf(holding.index) === null && holding.price <= portfolio.cash
    return sum + (isOpen ? holding.price * ring.opening : -portfolio.rentOn(holding))
  }, 0)
  return ring.income + (observation.options.bankArrow === 'win' ? ring.roulette : 0) + onHoldings / ring.cells
}

/** What being abroad is worth over being at home. */
function advantageAbroad(observation: BusinessmanObservation, portfolio: Portfolio): Money {
  const perTurn = turnIncome(observation, portfolio, ABROAD) - turnIncome(observation, portfolio, HOME)
  return perTurn * Math.min(STAY, portfolio.roundsLeft)
}

/** What a crossing takes from net worth. Shares that are bought or sold on the way are no part of that. */
function costOf(
  { view, options, decision }: BusinessmanObservation,
  { kind, cell, cashDelta = 0 }: LegalAction,
): Money {
  if (kind === 'decline' || cell === undefined) return 0
  if (cell === MOTORWAY) return MOTORWAY_RISK
  if (cells[cell]?.kind === 'bank') return FEES.bankCrossing
  if (cells[cell]?.kind !== 'customs' || cell < HOME.cells) return -cashDelta
  const { shares } = required(view.players[decision.seat], 'player')
  const prices = byColour((colour) => required(view.market[COLOURS.indexOf(colour)], 'quote').price)
  const taken = cheaperHalf({ prices }, shares)
  const handedIn = sumOverColours((colour) => taken[colour] * prices[colour])
  return FEES.customs + (options.customsShares === 'surrendered' ? handedIn : 0)
}

/** The price of the dearest share that a crossing buys. The way home through the Bank buys every colour in stock. */
function dearestShare({ view }: BusinessmanObservation, { kind, cell }: LegalAction): Money {
  if (kind !== 'cross' || cell === undefined || cell >= HOME.cells || cells[cell]?.kind !== 'bank') return 0
  return Math.max(0, ...view.market.filter(({ inBank }) => inBank > 0).map(({ price }) => price))
}

/** Answers a crossing or the Crossroads. */
export function travel(
  observation: BusinessmanObservation,
  order: Limits['crossings'],
  reserve: Money,
  maxSharePrice: Money,
): Action | undefined {
  if (order === 'ask') return undefined
  const { decision, options } = observation
  const portfolio = new Portfolio(observation, holdings)
  // Laps are made only at home, so a game that is timed in them would drag on with everybody abroad.
  const side = order === 'auto' && options.circles !== null && options.circle === 'lap' ? 'home' : order
  const lure =
    side === 'auto'
      ? advantageAbroad(observation, portfolio)
      : (side === 'abroad' ? 1 : -1) * Number.MAX_SAFE_INTEGER

  const score = (action: LegalAction): number => {
    const { cell, cashDelta = 0 } = action
    if (cashDelta < 0 && portfolio.cash + cashDelta < reserve) return -Infinity
    if (dearestShare(observation, action) > maxSharePrice) return -Infinity
    const to = cell ?? required(decision.cell, 'cell')
    const isAbroad = to >= HOME.cells && to < MOTORWAY
    return (isAbroad ? lure : 0) - costOf(observation, action)
  }
  return bestAction(decision, score)
}
