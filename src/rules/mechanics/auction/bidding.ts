import { isPlaying, type Money, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Phrase } from '../../engine/text.js'
import { cashOf } from '../money.js'
import { type Auction, auctionOf, type AuctionState, bidderPassed, bidRaised, bidSealed } from './events.js'

interface Bid {
  readonly seat: Seat
  readonly amount: Money
}

/** One way of running an auction. */
export interface Bidding {
  /** Who is asked now, each with the least that they may bid. Nobody, once the auction is over. */
  readonly due: (state: AuctionState, step: Money) => Bid[]
  /** Records a bid, or a pass for null. */
  readonly record: (context: RuleContext<AuctionState>, seat: Seat, amount: Money | null, step: Money) => void
  /** Who wins, and what they pay. */
  readonly outcome: (state: AuctionState, step: Money) => Bid | undefined
  readonly prompt: (auction: Auction) => Phrase
}

/** Bids of players still in the game, highest first. Equal ones stay in order of play after the decliner. */
export function standingBids(state: AuctionState): (Bid & { lowest: Money })[] {
  return auctionOf(state)
    .bidders.flatMap(({ seat, bid, lowest }) =>
      bid !== null && isPlaying(state, seat) ? [{ seat, amount: bid, lowest }] : [],
    )
    .sort((a, b) => b.amount - a.amount)
}

/** Everyone names a secret ceiling at once. The highest wins, and pays one step over the second. */
export const sealedBidding: Bidding = {
  due: (state) =>
    auctionOf(state)
      .bidders.filter(({ seat, done }) => !done && isPlaying(state, seat))
      .map(({ seat, lowest }) => ({ seat, amount: lowest })),

  record: (context, seat, ceiling) => context.emit(bidSealed, { seat, ceiling }),

  outcome(state, step) {
    const [first, second] = standingBids(state)
    if (!first) return undefined
    const enough = Math.max(first.lowest, second ? second.amount + step : 0)
    return { seat: first.seat, amount: Math.min(first.amount, enough) }
  },

  prompt:
    ({ cell }) =>
    (say) => ({
      ru: `Закрытые торги за ${say.cell(cell)}. Назовите свой предел: победитель платит на шаг больше второй ставки.`,
      en: `A sealed auction for ${say.cell(cell)}. Name your ceiling: the winner pays one step over the second bid.`,
    }),
}

/** The bidders still in an open auction, except the leader, in bidding order. */
function challengers(state: AuctionState, step: Money): Bid[] {
  const { bidders, lastToSpeak } = auctionOf(state)
  const [leader] = standingBids(state)
  const next = bidders.findIndex(({ seat }) => seat === lastToSpeak) + 1
  return [...bidders.slice(next), ...bidders.slice(0, next)]
    .filter(({ seat, done }) => !done && seat !== leader?.seat && isPlaying(state, seat))
    .map(({ seat, lowest }) => ({ seat, amount: Math.max(lowest, leader ? leader.amount + step : 0) }))
}

function canAfford(state: AuctionState, { seat, amount }: Bid): boolean {
  return cashOf(state, seat) >= amount
}

/** Bidders raise in turn, and a pass is final. The last one left pays their bid. */
export const openBidding: Bidding = {
  due: (state, step) =>
    challengers(state, step)
      .filter((bid) => canAfford(state, bid))
      .slice(0, 1),

  record(context, seat, amount, step) {
    if (amount === null) context.emit(bidderPassed, { seat })
    else context.emit(bidRaised, { seat, amount })
    // Bidders who cannot afford a raise pass automatically when their turn comes.
    for (const bid of challengers(context.state, step)) {
      if (canAfford(context.state, bid)) break
      context.emit(bidderPassed, { seat: bid.seat })
    }
  },

  outcome: (state) => standingBids(state)[0],

  prompt:
    ({ cell }) =>
    (say) => ({
      ru: `Открытые торги за ${say.cell(cell)}. Сделайте ставку или спасуйте.`,
      en: `An open auction for ${say.cell(cell)}. Bid or pass.`,
    }),
}
