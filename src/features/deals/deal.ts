import type { DealStatus } from '../../infra/database/generated/client.js'
import type { Offer } from '../../rules/engine/action.js'
import type { StoredObjection } from '../../rules/engine/objection.js'
import type { Seat } from '../../rules/engine/state.js'

export type { DealStatus }

/** Why a deal ended without a player's answer: a reason of the server's own, or an objection of the rules. */
export type Cause = { readonly reason: ServerReason } | StoredObjection
export type ServerReason =
  'EXPIRED' | 'PLAYER_OUT' | 'SEAT_HANDED_OVER' | 'GAME_OVER' | 'STAND_IN' | 'NO_OFFERS_LEFT' | 'OUTDATED'

/** A deal that is open or agreed. These are cached with their game. */
export interface LiveDeal {
  readonly id: string
  readonly status: DealStatus
  readonly from: Seat
  readonly offer: Offer
  /** Null for a bot. */
  readonly fromUserId: string | null
  readonly toUserId: string | null
  /** In milliseconds. */
  readonly expiresAt: number
}

export interface Deal extends LiveDeal {
  readonly gameId: string
  readonly note: string | null
  /** Whether its recipient blocks its proposer, and so is not shown the note. */
  readonly isProposerBlocked: boolean
  readonly counterTo: string | null
  readonly cause: Cause | null
  readonly seq: number | null
  readonly createdAt: Date
}

export function isParty({ from, offer }: LiveDeal, seat: Seat | null): boolean {
  return seat === from || seat === offer.to
}

/** Whether a deal was made by or for this person in this seat. Whoever takes a seat over does not inherit its past. */
export function belongsTo(deal: LiveDeal, userId: string | undefined, seat: Seat | null): boolean {
  return (
    (seat === deal.from && userId === deal.fromUserId) || (seat === deal.offer.to && userId === deal.toUserId)
  )
}
