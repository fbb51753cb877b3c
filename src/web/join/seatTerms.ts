import { request } from '../api/request'
import { graphql } from '../generated'
import type { SeatTermsQuery } from '../generated/graphql'

const HOUR = 3_600

export const SEAT_TERMS = graphql(`
  query SeatTerms($id: ID!) {
    game(id: $id) {
      status
      invite
      seatCount
      bots
      title {
        id
      }
      clock {
        ...Pace
      }
      myOrders {
        preset
      }
    }
  }
`)

/** Whether people may keep each other waiting for hours. */
export function isSlow({
  seatCount,
  bots,
  clock,
}: Pick<NonNullable<SeatTermsQuery['game']>, 'seatCount' | 'bots' | 'clock'>): boolean {
  return seatCount - bots > 1 && (clock.bank?.initialSeconds ?? clock.decisionSeconds ?? Infinity) >= HOUR
}

/** Whoever takes the last seat never sees the waiting room, so the page of the invite offers them its choice of orders. */
export async function pathAfterJoining(id: string): Promise<string> {
  const { game } = await request(SEAT_TERMS, { id })
  return game?.status === 'ACTIVE' && game.invite && isSlow(game) ? `/join/${game.invite}` : `/games/${id}`
}
