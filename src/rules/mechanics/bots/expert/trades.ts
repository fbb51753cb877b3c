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

export type Swap = Omit<Trade, 'cash'>

export interface Gains {
  readonly proposer: number
  readonly recipient: number
}

/**
 * An offer must still be a gain after a margin, as a part of the price of its plots, is taken off. So buying a plot
 * from the expert and selling it back loses money. Each offer refused adds to the margin, so probing raises the price.
 */
const MARGIN = { least: 0.1, byStrictness: 0.06, byRefusal: 0.02, refusalsCounted: 8 }
/** How much the expert must gain, as a multiple of what the proposer gains. */
const SHARE = { least: 1.3, byStrictness: 0.2 }

export function priceOf(lots: readonly Lot[]): Money {
  return lots.reduce((sum, { price }) => sum + price, 0)
}

/** The price of the plots on a trade's dearer side. */
export function sizeOf({ given, taken }: Swap): Money {
  return Math.max(priceOf(given), priceOf(taken))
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

/** What a trade would do to the utilities of both parties, if one of them also lost a margin. */
export type TradeEvaluator = (trade: Trade, margin?: { seat: Seat; sum: Money }) => Gains

export function evaluatorOf(
  { forecast, position }: Analysis,
  proposer: Seat,
  weights: PropertyWeights,
): TradeEvaluator {
  let before: readonly number[] | undefined
  return (trade, margin) => {
    // A proposer can build on what they get before anyone rolls.
    before ??= estimate(forecast, position, weights, proposer).utilities
    const traded = after(position, trade)
    const { utilities } = estimate(
      forecast,
      margin ? traded.paying(margin.seat, margin.sum) : traded,
      weights,
      proposer,
    )
    const gain = (party: Seat): number => (utilities[party] ?? 0) - (before?.[party] ?? 0)
    return { proposer: gain(trade.from), recipient: gain(trade.to) }
  }
}

/** A trade is judged twice: as if more trades may follow it, and as if none will. */
export function evaluatorsOf(analysis: Analysis, proposer: Seat): [TradeEvaluator, TradeEvaluator] {
  const { weights } = analysis
  return [
    evaluatorOf(analysis, proposer, weights),
    evaluatorOf(analysis, proposer, { ...weights, trading: 0 }),
  ]
}

/** What a recipient asks of a trade. */
export interface Demands {
  /** It must be a gain even after this part of the price of its plots is taken off. */
  readonly margin: number
  /** The recipient's least gain, as a multiple of the proposer's. */
  readonly share: number
}

function demandsOf(strictness: number, refusals: number): Demands {
  return {
    margin:
      MARGIN.least +
      MARGIN.byStrictness * strictness +
      MARGIN.byRefusal * Math.min(MARGIN.refusalsCounted, refusals),
    share: SHARE.least + SHARE.byStrictness * strictness,
  }
}

/** What satisfies another expert of any strictness, and so is offered to anyone who bargains hard. */
export const HARD_DEMANDS = demandsOf(1, 2)

export function satisfies(
  evaluators: readonly TradeEvaluator[],
  trade: Trade,
  { margin, share }: Demands,
): boolean {
  const sum = margin * sizeOf(trade)
  return evaluators.every((evaluate) => {
    const { proposer, recipient } = evaluate(trade, { seat: trade.to, sum })
    return recipient > 0 && recipient >= share * proposer
  })
}

/**
 * From 0 to 1: how hard this seat bargains with that one. Nobody can work it out without the secret, and it holds for a
 * whole game, so asking again draws no new lot.
 */
function strictnessOf({ seat, observation }: Analysis, from: Seat, { secret = 1 }: ExpertMemory): number {
  const mixed = [seat, from, ...observation.view.order].reduce(
    (hash, each) => (hash * 37 + each + 1) % 1009,
    secret,
  )
  return (mixed * Math.SQRT2) % 1
}

/** Which offers from a rival the seat accepts. */
export function acceptance(analysis: Analysis, from: Seat, memory: ExpertMemory): (offer: Offer) => boolean {
  const { board } = analysis
  const demands = demandsOf(strictnessOf(analysis, from, memory), memory.refused?.[from] ?? 0)
  const evaluators = evaluatorsOf(analysis, from)
  return (offer) => {
    const trade = tradeOf(board, from, offer)
    // A card that it is given may never be of use, so only those that it gives are counted.
    const cards = offer.take.items.length - trade.taken.length
    return satisfies(evaluators, { ...trade, cash: trade.cash - cards * (board.cardWorth ?? 0) }, demands)
  }
}
