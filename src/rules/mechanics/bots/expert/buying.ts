import type { Action } from '../../../engine/action.js'
import { listed, upTo } from '../../../engine/observation.js'
import type { Money, Seat } from '../../../engine/state.js'
import { bestOf } from '../answers.js'
import { type Analysis, type Plan, followedBy } from './analysis.js'
import type { Lot } from './board.js'

/** Rivals are expected to bid up to this multiple of the price, and as much again for each plot of the group they own. */
const RIVALS_BID = 1.5
const BISECTIONS = 7
/** An open auction is raised by this part of the price or of the bid, so that it does not drag on. */
const RAISE = 0.04

/** The rival who is expected to bid most for a plot. */
function keenestRival(
  analysis: Analysis,
  lot: Lot,
  among: readonly Seat[],
): { seat: Seat; bid: Money } | undefined {
  const { position, board } = analysis
  const bids = among
    .map((seat) => ({
      seat,
      bid: Math.min(position.cashOf(seat), lot.price * RIVALS_BID * (1 + position.held(lot, seat))),
    }))
    .filter(({ bid }) => bid >= (board.auction?.step ?? 0))
  return bestOf(bids, ({ bid }) => bid)
}

function acquisition(analysis: Analysis, lot: Lot, sum: Money, by: 'buy' | 'decline'): Plan[] {
  const plan = analysis.funding({ position: analysis.position }, sum)
  return plan ? [followedBy(plan, plan.position.acquiring(analysis.seat, lot, sum), by)] : []
}

/** What declining a plot may lead to. Rivals cannot raise cash in an auction, so it may be won for less than the price. */
function declining(analysis: Analysis, lot: Lot): Plan[] {
  const { seat, position, board, rivals } = analysis
  const leaving = (after: Plan['position']): Plan => ({ position: after, first: { kind: 'decline' } })
  if (!board.auction) return [leaving(position)]
  const { step, declinersBid, finePercent = 0 } = board.auction
  const rival = keenestRival(analysis, lot, rivals)
  const lowest = declinersBid(lot.price)
  const winningBid = Math.max(lowest ?? Infinity, rival ? step * (Math.floor(rival.bid / step) + 1) : 0)
  const winning = winningBid < lot.price ? acquisition(analysis, lot, winningBid, 'decline') : []
  if (!rival) return [...winning, leaving(position.paying(seat, (lot.price * finePercent) / 100))]

  const others = rivals.filter((each) => each !== rival.seat)
  const runnerUp = Math.max(step, keenestRival(analysis, lot, others)?.bid ?? 0)
  return [...winning, leaving(position.acquiring(rival.seat, lot, Math.min(rival.bid, runnerUp, lot.price)))]
}

/** The ways to deal with a free plot. */
export function purchasePlans(analysis: Analysis, lot: Lot): Plan[] {
  return [...acquisition(analysis, lot, lot.price, 'buy'), ...declining(analysis, lot)]
}

/** Bids up to the sum at which it is as good to let the keenest rival have the plot. */
export function bid(analysis: Analysis): Action | undefined {
  const { seat, position, decision, observation } = analysis
  const bidding = listed(decision, 'bid')
  if (!bidding?.amount) return undefined
  const { min, max } = bidding.amount
  const lot = analysis.lot(decision.cell)
  const auction = observation.view.auction
  const bidders = analysis.rivals.filter((rival) =>
    auction?.bidders.some(({ seat: each, done }) => each === rival && (auction.sealed || !done)),
  )
  const rival = keenestRival(analysis, lot, bidders)
  const isWorth = (sum: Money): boolean =>
    analysis.utility(position.acquiring(seat, lot, sum)) >
    analysis.utility(
      rival ? position.acquiring(rival.seat, lot, Math.min(sum, position.cashOf(rival.seat))) : position,
    )
  if (!auction?.sealed) {
    const raise = upTo(bidding, min + RAISE * Math.max(min, lot.price))
    return isWorth(raise?.amount ?? min) ? raise : undefined
  }
  if (!isWorth(min)) return undefined

  let [ceiling, tooMuch] = isWorth(max) ? [max, max] : [min, max]
  for (let tries = 0; tries < BISECTIONS && tooMuch > ceiling; tries++) {
    const middle = Math.sqrt(Math.max(ceiling, Math.min(lot.price, tooMuch) / 4) * tooMuch)
    if (isWorth(middle)) ceiling = middle
    else tooMuch = middle
  }
  return upTo(bidding, ceiling)
}
