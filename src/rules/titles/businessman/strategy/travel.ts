import type { Action, LegalAction } from '../../../engine/action.js'
import { type CellIndex, type Money, required } from '../../../engine/state.js'
import { bestAction } from '../../../mechanics/bots/answers.js'
import { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { editionFor } from '../edition.js'
import { byColour, COLOURS, sumOverColours } from '../market/colours.js'
import { cheaperHalf } from '../market/shares.js'
import { MOTORWAY } from '../track.js'
import { wheelTotal } from './gambling.js'
import type { BusinessmanObservation, Limits } from './limits.js'

interface Ring {
  readonly first: CellIndex
  readonly cells: number
  /** The average gain per turn from shares, in points. */
  readonly points: number
  /** The average gain per turn from roulette, as a part of what the wheel's sectors add up to. */
  readonly roulette: number
  /** The worth of a chance to buy a free holding, as a multiple of its price. Plots form groups; firms do not. */
  readonly opening: number
}

const HOME: Ring = { first: 0, cells: 40, points: 0.7, roulette: 0.0073, opening: 1.5 }
const ABROAD: Ring = { first: 40, cells: 16, points: 1.85, roulette: 0.0616, opening: 0.1 }

/** The number of turns within which a crossing must repay its cost. */
const STAY = 12
const MEAN_THROW = 7

function turnIncome(observation: BusinessmanObservation, portfolio: Portfolio, ring: Ring): Money {
  const { cells, sharePoint } = editionFor(observation.options)
  const onCells = cells
    .slice(ring.first, ring.first + ring.cells)
    .reduce((sum, { index, kind, price, amount = 0 }) => {
      // Start pays for passing too.
      if (price === undefined) return sum + (kind === 'start' ? MEAN_THROW * amount : amount)
      const isOpen = portfolio.ownerOf(index) === null && price <= portfolio.cash
      return sum + (isOpen ? price * ring.opening : -portfolio.rentOn(portfolio.plot(index)))
    }, 0)
  return (
    ring.points * sharePoint + ring.roulette * Math.max(0, wheelTotal(observation)) + onCells / ring.cells
  )
}

/** What being abroad is worth over being at home. */
function advantageAbroad(observation: BusinessmanObservation, portfolio: Portfolio): Money {
  const perTurn = turnIncome(observation, portfolio, ABROAD) - turnIncome(observation, portfolio, HOME)
  return perTurn * Math.min(STAY, portfolio.roundsLeft)
}

/** What a crossing takes from net worth. Shares that are bought or sold on the way are no part of that. */
export function costOf(
  { view, options, decision }: BusinessmanObservation,
  { kind, cell, cashDelta = 0 }: LegalAction,
): Money {
  if (kind === 'decline' || cell === undefined) return 0
  const { cells, clinicFee, bankCrossingFee, customsFee } = editionFor(options)
  // The motorway's Accident and Bad Luck cells cost about one stay in the clinic.
  if (cell === MOTORWAY) return clinicFee
  if (cells[cell]?.kind === 'bank') return bankCrossingFee
  if (cells[cell]?.kind !== 'customs' || cell < HOME.cells) return -cashDelta
  const { shares } = required(view.players[decision.seat], 'player')
  const prices = byColour((colour) => required(view.market[COLOURS.indexOf(colour)], 'quote').price)
  const taken = cheaperHalf({ prices }, shares)
  const handedIn = sumOverColours((colour) => taken[colour] * prices[colour])
  return customsFee + (options.customsShares === 'surrendered' ? handedIn : 0)
}

/** The price of the dearest share that a crossing buys. The way home through the Bank buys every colour in stock. */
function dearestShare({ view, options }: BusinessmanObservation, { kind, cell }: LegalAction): Money {
  if (
    kind !== 'cross' ||
    cell === undefined ||
    cell >= HOME.cells ||
    editionFor(options).cells[cell]?.kind !== 'bank'
  )
    return 0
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
  const portfolio = new Portfolio(observation, editionFor(options).holdings)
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
