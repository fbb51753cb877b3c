import type { DealFragment, LiveGameFragment } from '../../generated/graphql'
import { isInPlay } from '../isInPlay'

export interface Side {
  items: string[]
  cash: number
}

/** A deal from the reader's side of the table, whoever proposed it. */
export interface Terms {
  give: Side
  take: Side
}

export const NOTHING: Side = { items: [], cash: 0 }

export function termsOf({ offer: { from, give, take } }: DealFragment, mySeat: number | null): Terms {
  return from === mySeat ? { give, take } : { give: take, take: give }
}

export function rivalIn({ offer: { from, to } }: DealFragment, mySeat: number | null): number {
  return from === mySeat ? to : from
}

/** Whether a deal may still be carried out. */
export function isLive({ status }: DealFragment): boolean {
  return status === 'OPEN' || status === 'AGREED'
}

/** The reader's deals with one rival, latest first. */
export function dealsWith({ deals, mySeat }: LiveGameFragment, rival: number): DealFragment[] {
  return deals.nodes.filter((deal) => rivalIn(deal, mySeat) === rival)
}

/** A deal needs two players who are still in the game, and something besides cash. */
export function canDealWith(game: LiveGameFragment, rival: number): boolean {
  const { mySeat, tradable } = game
  return (
    rival !== mySeat &&
    isInPlay(game, mySeat) &&
    isInPlay(game, rival) &&
    tradable.some(({ seat }) => seat === mySeat || seat === rival)
  )
}

/** The seats with which the reader can make a deal, or has had one. */
export function partnersOf(game: LiveGameFragment): number[] {
  return game.seats
    .map(({ index }) => index)
    .filter((seat) => canDealWith(game, seat) || dealsWith(game, seat).length > 0)
}
