import type { z } from 'zod'
import { flag, list, money, record, whole } from '../../engine/fields.js'
import { isPlaying } from '../../engine/state.js'
import { maySee, type Viewer } from '../../engine/view.js'
import type { AuctionState } from './events.js'

const bidderRecord = record('Bidder', 'A player in an auction.', {
  seat: whole('The player.'),
  done: flag('Whether they have answered a sealed auction, or passed in an open one.'),
  bid: money('Their standing bid; null if they have none, or if it is a secret from the viewer.').nullable(),
})

export const auctionField = record('Auction', 'An auction in progress.', {
  cell: whole('The cell on sale.'),
  decliner: whole('Who did not buy it.'),
  sealed: flag('Whether bids are secret ceilings.'),
  bidders: list(bidderRecord, 'In order of play after the decliner.'),
})
  .nullable()
  .describe('The auction in progress, if any.')

export function viewAuction(state: AuctionState, viewer: Viewer): z.output<typeof auctionField> {
  if (!state.turn.auction || state.result) return null
  const { cell, decliner, sealed, bidders } = state.turn.auction
  return {
    cell,
    decliner,
    sealed,
    bidders: bidders
      .filter(({ seat }) => isPlaying(state, seat))
      .map(({ seat, done, bid }) => ({ seat, done, bid: !sealed || maySee(viewer, seat) ? bid : null })),
  }
}
