import { DAY, secondsAfter } from '../../infra/clock.js'
import type { User } from '../../operations/caller.js'
import type { Refusal } from '../../operations/refusal.js'
import type { DecisionRef } from '../../rules/engine/decision.js'
import type { Match } from '../../rules/engine/match.js'
import { isPlaying, required, type Seat } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import {
  alreadyStarted,
  fullWithoutYou,
  hiddenByRemoval,
  invitationCalledOff,
  noSuchGame,
  notSeated,
  notTheOrganiser,
  wasCalledOff,
} from './refusals.js'
import { type Deadline, EXPIRIES_BEFORE_A_STAND_IN, type GameRecord } from './store/game-record.js'
import type { SeatRecord } from './store/seats.js'

export { EXPIRIES_BEFORE_A_STAND_IN }
export const OPEN_FOR_SECONDS = 14 * DAY

/** A game at one version, secrets included. Requests share it, so it is never changed: see `Draft`. */
export interface Game {
  readonly record: GameRecord
  readonly title: Title
  /** Null until the game starts. */
  readonly match: Match | null
}

export function isOver({ status }: GameRecord): boolean {
  return status === 'FINISHED' || status === 'ABANDONED'
}

export function seatOf({ seats }: GameRecord, user: User | null): Seat | null {
  return (user && seats.find((seat) => seat.user?.id === user.id)?.index) ?? null
}

export function peopleOf({ seats }: GameRecord): User[] {
  return seats.map(({ user }) => user).filter((user) => user !== null)
}

/** An invitation by name lapses when the game starts. */
export function isInvited(record: GameRecord, user: User | null): boolean {
  return record.status === 'OPEN' && wasInvited(record, user)
}

export function wasInvited({ invitees }: GameRecord, user: User | null): boolean {
  return invitees.some(({ id }) => id === user?.id)
}

export function mustBeOpen({ status, seq }: GameRecord): void {
  if (status === 'OPEN') return
  throw seq > 0 ? alreadyStarted() : wasCalledOff()
}

export function expiryOf({ createdAt }: GameRecord): Date {
  return secondsAfter(createdAt, OPEN_FOR_SECONDS)
}

/** Why a game ended without starting, if it did. */
export function calledOff(record: GameRecord): 'cancelled' | 'expired' | null {
  if (record.seq > 0 || !record.finishedAt) return null
  return record.finishedAt < expiryOf(record) ? 'cancelled' : 'expired'
}

/** The deadline of the question that a seat must answer now. While an offer is open, only its answer counts. */
export function awaitedDeadline({ deadlines }: GameRecord, seat: Seat | null): Deadline | undefined {
  const offerIsOpen = deadlines.some(({ forOffer }) => forOffer)
  return deadlines.find((each) => each.seat === seat && each.announced && each.forOffer === offerIsOpen)
}

export function isOrganiser({ organiserId }: GameRecord, user: User | null): boolean {
  return organiserId === user?.id
}

/** The user's seat, or null for a spectator. Anyone else is refused. */
export function admit(record: GameRecord, user: User | null): Seat | null {
  const seat = seatOf(record, user)
  if (
    seat === null &&
    record.visibility === 'PRIVATE' &&
    !isInvited(record, user) &&
    !isOrganiser(record, user)
  )
    throw whyHidden(record, user)
  return seat
}

function whyHidden(record: GameRecord, user: User | null): Refusal {
  if (user && record.removed.includes(user.id)) return hiddenByRemoval()
  if (!wasInvited(record, user)) return noSuchGame()
  return record.seq > 0 ? fullWithoutYou() : invitationCalledOff()
}

export function admitPlayer(record: GameRecord, user: User): Seat {
  const seat = admit(record, user)
  if (seat === null) throw notSeated()
  return seat
}

export function requireOrganiser(record: GameRecord, user: User): void {
  admit(record, user)
  if (!isOrganiser(record, user)) throw notTheOrganiser()
}

export function deadlineOf(
  { deadlines }: GameRecord,
  { seat, askedAt }: Pick<DecisionRef, 'seat' | 'askedAt'>,
): Deadline | undefined {
  return deadlines.find((deadline) => deadline.seat === seat && deadline.askedAt === askedAt)
}

export function seatAt({ seats }: GameRecord, index: Seat): SeatRecord {
  return required(seats[index], 'seat')
}

export function hasStandIn({ user, expiries }: SeatRecord): boolean {
  return user !== null && expiries >= EXPIRIES_BEFORE_A_STAND_IN
}

/** The seats of a running game that belong to people, and are still in it. */
export function peopleInPlay({ record, match }: Game): SeatRecord[] {
  if (!match || match.over) return []
  return record.seats.filter(({ user, index }) => user && isPlaying(match.state, index))
}

export function isPaused({ pausedUntil, status }: GameRecord, now: Date): boolean {
  return status === 'ACTIVE' && pausedUntil !== null && pausedUntil > now
}

/** The move that a seat may take back now. The answer to a closed question may be taken back only until its deadline. */
export function undoableMove({ record, match }: Game, seat: Seat, now: Date): number | null {
  const seq = match?.takeBackSeq(seat) ?? null
  if (seq === null || record.deadlines.some((each) => each.seat === seat)) return seq
  return (seatAt(record, seat).answeredClock?.at ?? 0) > now.getTime() ? seq : null
}

/** The accounts that a game's automatic moves count against: the people still in it, or else its host. */
export function accountsOf(game: Game): string[] {
  const playing = peopleInPlay(game).flatMap(({ user }) => user ?? [])
  return (playing.length > 0 ? playing : peopleOf(game.record).slice(0, 1)).map(({ id }) => id)
}

/** A person's autopilot is always the standard bot, so that no running game gives them the expert's advice. */
export function isExpert(record: GameRecord, seat: Seat): boolean {
  return record.botLevel === 'EXPERT' && seatAt(record, seat).user === null
}
