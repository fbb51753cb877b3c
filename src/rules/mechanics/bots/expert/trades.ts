import type { Offer } from '../../../engine/action.js'
import type { ExpertMemory } from '../../../engine/expert.js'
import type { Money, Seat } from '../../../engine/state.js'
import { cellOfTarget } from '../../deeds/deeds.js'
import type { Analysis } from './analysis.js'
import type { Board, Lot } from './board.js'
import { estimate } from './estimate.js'
import type { Position } from './position.js'
import type { PropertyWeights } from './weights.js'

/** A trade as its proposer sees it. */
export interface Trade {
  readonly from: Seat
  readonly to: Seat
  readonly given: readonly Lot[]
  readonly taken: readonly Lot[]
  /** What the proposer pays; negative if they are paid. */
  readonly cash: Money
}

export interface Gains {
  readonly proposer: number
  readonly recipient: number
}

/**
 * An offer must still be a gain after a margin, as a part of the price of its plots, is taken off. So buying a plot
 * from the expert and selling it back loses money. Each offer refused adds to the margin, so probing raises the price.
 */
const MARGIN = { least: 0.1, byTemper: 0.1, byRefusal: 0.03, refusalsCounted: 5 }
/** How much the expert must gain, as a multiple of what the proposer gains. */
const SHARE = { least: 1, byTemper: 0.25 }

export function priceOf(lots: readonly Lot[]): Money {
  return lots.reduce((sum, { price }) => sum + price, 0)
}

/** The plots and the cash of an offer. */
export function tradeOf({ lots }: Board, from: Seat, { to, give, take }: Offer): Trade {
  const lotsOf = (items: readonly string[]): Lot[] =>
    items.flatMap((item) => lots[cellOfTarget(item) ?? -1] ?? [])
  return { from, to, given: lotsOf(give.items), taken: lotsOf(take.items), cash: give.cash - take.cash }
}

function after(position: Position, { from, to, given, taken, cash }: Trade): Position {
  let traded = position.paying(from, cash).paying(to, -cash)
  for (const lot of given) traded = traded.acquiring(to, lot)
  for (const lot of taken) traded = traded.acquiring(from, lot)
  return traded
}

/** What one seat's trades would do to the merits of both parties, if the deciding seat also lost `margin`. */
export function gainsOf(
  { outlook, position, seat }: Analysis,
  proposer: Seat,
  weights: PropertyWeights,
): (trade: Trade, margin: Money) => Gains {
  // A proposer can build on what they get before anyone rolls.
  const before = estimate(outlook, position, weights, proposer).merits
  return (trade, margin) => {
    const { merits } = estimate(outlook, after(position, trade).paying(seat, margin), weights, proposer)
    const gain = (party: Seat): number => (merits[party] ?? 0) - (before[party] ?? 0)
    return { proposer: gain(trade.from), recipient: gain(trade.to) }
  }
}

/** From 0 to 1: how hard this seat bargains with that one. It holds for a whole game, so asking again draws no new lot. */
function temperOf({ seat, observation }: Analysis, from: Seat): number {
  const mixed = [seat, from, ...observation.view.order].reduce(
    (hash, each) => (hash * 37 + each + 1) % 1009,
    1,
  )
  return (mixed * Math.SQRT2) % 1
}

/** Which offers from a rival the seat accepts. An offer must pay whether or not further trades follow it. */
export function acceptance(analysis: Analysis, from: Seat, memory: ExpertMemory): (offer: Offer) => boolean {
  const { board, weights } = analysis
  const temper = temperOf(analysis, from)
  const refusals = Math.min(MARGIN.refusalsCounted, memory.refused?.[from] ?? 0)
  const rate = MARGIN.least + MARGIN.byTemper * temper + MARGIN.byRefusal * refusals
  const share = SHARE.least + SHARE.byTemper * temper
  const views = [weights, { ...weights, trading: 0 }].map((each) => gainsOf(analysis, from, each))

  return (offer) => {
    const trade = tradeOf(board, from, offer)
    const { given, taken } = trade
    // A card that it is given may never be of use, so only those that it gives are counted.
    const cards = (offer.take.items.length - taken.length) * (board.cardWorth ?? 0)
    const margin = cards + rate * Math.max(priceOf(given), priceOf(taken), cards)
    return views.every((gains) => {
      const { proposer, recipient } = gains(trade, margin)
      return recipient > 0 && recipient >= share * proposer
    })
  }
}
