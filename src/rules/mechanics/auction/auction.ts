import { oneOf } from '../../engine/fields.js'
import {
  type CellIndex,
  required,
  type Length,
  type Money,
  type Seat,
  survivorsAfter,
} from '../../engine/state.js'
import type { Ask, QuestionStep, RuleContext } from '../../engine/rule-context.js'
import type { Plot } from '../deeds/deeds.js'
import { buy } from '../deeds/purchase.js'
import { cashOf, MAIN_CURRENCY } from '../money.js'
import { type Bidding, openBidding, sealedBidding } from './bidding.js'
import { auctionClosed, auctionOf, auctionOpened, type AuctionState } from './events.js'

/** This step has no `seat`, so the auction goes on even if the player who declined the plot leaves. */
export interface AuctionStep {
  readonly step: 'auction'
}

export const auctionOption = oneOf(
  'AuctionKind',
  'How auctions run: everyone names a secret ceiling at once, or bidders raise in turn.',
  ['sealed', 'open'],
).default('sealed')

interface HasAuctions extends AuctionState {
  readonly options: Length & { readonly auction: 'sealed' | 'open' }
}

export interface AuctionRules<State, Step> {
  /** By how much a bid beats another. */
  readonly step: (state: State) => Money
  /** Legal bids lie this far apart, counting from the lowest. */
  readonly unit: (state: State) => Money
  /** A seat's lowest legal bid, or null if it may not bid. */
  readonly lowestBid: (state: State, seat: Seat, plot: Plot, decliner: Seat) => Money | null
  readonly unsold?: (context: RuleContext<State, Step>, cell: CellIndex, decliner: Seat) => void
}

export function openAuction<State extends HasAuctions, Step>(
  context: RuleContext<State, AuctionStep>,
  rules: AuctionRules<State, Step>,
  decliner: Seat,
  plot: Plot,
): void {
  const { state } = context
  const entrants = survivorsAfter(state, decliner).flatMap((seat) => {
    const lowest = rules.lowestBid(state, seat, plot, decliner)
    return lowest !== null && cashOf(state, seat) >= lowest ? [{ seat, lowest }] : []
  })
  context.emit(auctionOpened, {
    cell: plot.index,
    decliner,
    sealed: state.options.auction === 'sealed',
    entrants,
  })
  context.next({ step: 'auction' })
}

function biddingOf(state: AuctionState): Bidding {
  return auctionOf(state).sealed ? sealedBidding : openBidding
}

function askForBid(
  state: AuctionState,
  seat: Seat,
  min: Money,
  { step, unit }: { step: Money; unit: Money },
): Ask<AuctionState> {
  const auction = auctionOf(state)
  const { cell } = auction
  const { record, prompt } = biddingOf(state)
  const max = min + Math.floor((cashOf(state, seat) - min) / unit) * unit
  return {
    seat,
    kind: 'auction',
    cell,
    sum: min,
    prompt: prompt(auction),
    actions: [
      {
        kind: 'bid',
        cell,
        amount: { min, max, step: unit, unit: MAIN_CURRENCY },
        flow: 'stays',
        label: () => ({ ru: 'Сделать ставку', en: 'Bid' }),
        perform: (context, { amount }) => record(context, seat, required(amount, 'amount'), step),
      },
      {
        kind: 'pass',
        cell,
        isDefault: true,
        flow: 'stays',
        label: () => ({ ru: 'Пас', en: 'Pass' }),
        perform: (context) => record(context, seat, null, step),
      },
    ],
  }
}

export function auctionStep<State extends AuctionState, Step>(
  rules: AuctionRules<State, Step>,
): QuestionStep<State, Step, AuctionStep> {
  return {
    ask(state) {
      const spacing = { step: rules.step(state), unit: rules.unit(state) }
      return biddingOf(state)
        .due(state, spacing.step)
        .map(({ seat, amount }) => askForBid(state, seat, amount, spacing))
    },

    otherwise(context) {
      const { cell, decliner } = auctionOf(context.state)
      const winner = biddingOf(context.state).outcome(context.state, rules.step(context.state))
      context.emit(auctionClosed, { cell, winner: winner?.seat ?? null })
      if (winner) buy(context, winner.seat, cell, winner.amount)
      else rules.unsold?.(context, cell, decliner)
    },
  }
}
