import { defineEvent, eventOf } from '../../engine/event.js'
import { flag, list, money, record, whole } from '../../engine/fields.js'
import { type CellIndex, required, type Money, type Seat, type Turn } from '../../engine/state.js'
import type { DeedState } from '../deeds/deeds.js'

export interface Bidder {
  readonly seat: Seat
  /** The least that they may bid, and pay. */
  readonly lowest: Money
  /** Their last bid. In a sealed auction it is their ceiling, and secret. */
  bid: Money | null
  /** They have answered a sealed auction, or passed in an open one. */
  done: boolean
}

export interface Auction {
  readonly cell: CellIndex
  readonly decliner: Seat
  readonly sealed: boolean
  /** In order of play from the seat after the decliner. */
  readonly bidders: Bidder[]
  lastToSpeak: Seat | null
}

export interface AuctionState extends DeedState {
  turn: Turn & { auction?: Auction | null }
}

export function runningAuction(state: AuctionState): Auction | undefined {
  return state.turn.auction ?? undefined
}

export function auctionOf(state: AuctionState): Auction {
  return required(state.turn.auction, 'auction')
}

function updateBidder(state: AuctionState, seat: Seat, said: Partial<Pick<Bidder, 'bid' | 'done'>>): void {
  const auction = auctionOf(state)
  const bidder = auction.bidders.find((each) => each.seat === seat)
  Object.assign(required(bidder, 'bidder'), said)
  auction.lastToSpeak = seat
}

const entrant = record('AuctionEntrant', 'A player who may bid.', {
  seat: whole('The player.'),
  lowest: money('Their lowest legal bid.'),
})

export const auctionOpened = defineEvent({
  type: 'auctionOpened',
  description: 'A cell was put up for auction.',
  fields: {
    cell: whole('The cell on sale.'),
    decliner: whole('Who did not buy it.'),
    sealed: flag('Whether bids are secret ceilings.'),
    entrants: list(entrant, 'Those who may bid and can afford to, in order of play after the decliner.'),
  },
  apply(state: AuctionState, { cell, decliner, sealed, entrants }) {
    const bidders = entrants.map(({ seat, lowest }) => ({ seat, lowest, bid: null, done: false }))
    state.turn.auction = { cell, decliner, sealed, bidders, lastToSpeak: null }
  },
  text: ({ cell }, say) => ({
    ru: `На торги выставляется ${say.cell(cell)}.`,
    en: `${say.cell(cell)} is up for auction.`,
  }),
})

export const bidTakenBack = defineEvent({
  type: 'bidTakenBack',
  description: 'A bidder took back their answer to a sealed auction, and is asked again.',
  fields: { seat: whole('The bidder.') },
  apply(state: AuctionState, { seat }) {
    updateBidder(state, seat, { bid: null, done: false })
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} отзывает закрытый ответ.`,
    en: `${say.seat(seat)} withdraws their sealed answer.`,
  }),
})

export const bidSealed = defineEvent({
  type: 'bidSealed',
  description: 'A bidder answered a sealed auction. To rivals, a ceiling and a pass look the same.',
  fields: { seat: whole('The bidder.') },
  secrets: {
    ceiling: money('The most that they would pay; null for a pass, and while it is secret.').nullable(),
  },
  apply(state: AuctionState, { seat, ceiling }) {
    updateBidder(state, seat, { bid: ceiling, done: true })
  },
  undo: (_, { seat }) => [eventOf(bidTakenBack, { seat })],
  text({ seat, ceiling }, say) {
    const name = say.seat(seat)
    if (ceiling === undefined)
      return { ru: `${name} даёт закрытый ответ.`, en: `${name} hands in a sealed answer.` }
    if (ceiling === null) return { ru: `${name} втайне пасует.`, en: `${name} passes in secret.` }
    return {
      ru: `${name} втайне предлагает до ${say.money(ceiling)}.`,
      en: `${name} bids up to ${say.money(ceiling)} in secret.`,
    }
  },
})

export const bidRaised = defineEvent({
  type: 'bidRaised',
  description: 'A bid in an open auction.',
  fields: { seat: whole('The bidder.'), amount: money('The bid.') },
  apply(state: AuctionState, { seat, amount }) {
    updateBidder(state, seat, { bid: amount })
  },
  text: ({ seat, amount }, say) => ({
    ru: `${say.seat(seat)} предлагает ${say.money(amount)}.`,
    en: `${say.seat(seat)} bids ${say.money(amount)}.`,
  }),
})

export const bidderPassed = defineEvent({
  type: 'bidderPassed',
  description: 'A bidder left an open auction for good.',
  fields: { seat: whole('The bidder.') },
  apply(state: AuctionState, { seat }) {
    updateBidder(state, seat, { bid: null, done: true })
  },
  text: ({ seat }, say) => ({ ru: `${say.seat(seat)} пасует.`, en: `${say.seat(seat)} passes.` }),
})

export const auctionClosed = defineEvent({
  type: 'auctionClosed',
  description: 'An auction ended. If it has a winner, their purchase follows.',
  fields: { cell: whole('The cell.'), winner: whole('Who won; null if nobody bid.').nullable() },
  apply(state: AuctionState) {
    state.turn.auction = null
  },
  text: ({ winner }, say) =>
    winner === null
      ? { ru: 'Торги окончены: ставок нет.', en: 'The auction closes with no bids.' }
      : { ru: `Торги выигрывает ${say.seat(winner)}.`, en: `${say.seat(winner)} wins the auction.` },
})

export const auctionEvents = [auctionOpened, bidSealed, bidTakenBack, bidRaised, bidderPassed, auctionClosed]
