import type { Fragment, TransactionSql } from 'postgres'
import { type CoreState, isPlaying } from '../../rules/engine/state.js'
import type { GameRecord, UnratedCause } from './store/game-record.js'

const MIN_RATED_ROUNDS = 3

export type UnratedReason =
  | UnratedCause
  | 'HOST_CHOICE'
  | 'BOTS'
  | 'PEOPLE_AND_BOTS'
  | 'FIGURES_CHANGED'
  | 'SEAT_HANDED_OVER'
  | 'ABANDONED'

/** Why a game does not count towards ratings as things stand, or null if it does. `isRatedInSql` must agree. */
export function whyUnrated(record: GameRecord): UnratedReason | null {
  const { rated, bots, options, seats, status, unratedCause } = record
  if (!rated) return 'HOST_CHOICE'
  if (bots > 0 || seats.some(({ user }) => user === null)) return 'BOTS'
  if (new Set(seats.map(({ user }) => user?.isBot)).size > 1) return 'PEOPLE_AND_BOTS'
  if (options.figures) return 'FIGURES_CHANGED'
  if (seats.some(({ handedOver }) => handedOver)) return 'SEAT_HANDED_OVER'
  return status === 'ABANDONED' ? 'ABANDONED' : unratedCause
}

/** The same as a condition on `games`, for those that are running or finished. */
export function isRatedInSql(tx: TransactionSql): Fragment {
  return tx`games.rated AND unrated_cause IS NULL AND options -> 'figures' IS NULL
    AND NOT EXISTS (SELECT FROM seats WHERE game_id = games.id AND (user_id IS NULL OR handed_over))
    AND (SELECT bool_and(is_bot) = bool_or(is_bot) FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id)`
}

/** What the position after a move shows against rating the game. Someone who is still in it may yet move by hand. */
export function causeInPosition({ seats }: GameRecord, state: CoreState): UnratedCause | null {
  if (state.result && state.round < MIN_RATED_ROUNDS) return 'TOO_SHORT'
  const neverMoved = seats.some(
    ({ user, index, movedByHand }) => user && !movedByHand && (state.result || !isPlaying(state, index)),
  )
  return neverMoved ? 'NO_MOVE_BY_HAND' : null
}
