import type { OutboxEvent } from '../../infra/database/outbox.js'
import type { Seat } from '../../rules/engine/state.js'
import type { Deadline, GameRecord } from './store/game-record.js'
import type { Move } from './store/log.js'
import type { Notice } from '../../operations/notice.js'
import { isOfferLapse, standInBegan, turnExpired } from './clocks/expiry-notices.js'
import { decisionId } from './decision-id.js'
import { deadlineOf, type Game, hasStandIn, isOver, seatAt } from './game.js'
import { gameFinished, gameStarted, moveMade, offerAnswered, turnDue } from './notice-types.js'

/**
 * The `turn.due` notices of a game that waits for people, and its deadlines marked as announced. Each question is
 * announced once, and not while its seat waits for the answer to an offer.
 */
export function announce(
  { record, match }: Game,
  moves: readonly Move[],
  at: Date,
): { notices: OutboxEvent[]; deadlines: readonly Deadline[] } {
  if (isOver(record)) return { notices: [], deadlines: [] }

  const offerIsOpen = record.deadlines.some(({ forOffer }) => forOffer)
  const isNews = (deadline: Deadline): boolean => !deadline.announced && deadline.forOffer === offerIsOpen
  const notices = (match?.position.agenda.open ?? []).flatMap((open) => {
    const deadline = deadlineOf(record, open)
    if (!deadline || !isNews(deadline)) return []
    return toSeat(turnDue, record, open.seat, at, {
      decisionId: decisionId(record.id, open),
      deadline: deadline.at,
      forOffer: deadline.forOffer,
      afterOwnMove: moves.some(({ seat, source }) => seat === open.seat && source === 'PLAYER'),
    })
  })
  return {
    notices,
    deadlines: record.deadlines.map((each) => (isNews(each) ? { ...each, announced: true } : each)),
  }
}

/** The notices of what these moves did. */
export function report(
  before: Game,
  { record, match }: Game,
  moves: readonly Move[],
  at: Date,
): OutboxEvent[] {
  const { id: gameId, seq, status } = record
  const notices = [...absences(before.record, record, moves, at), ...answers(before, record, moves, at)]
  const [first] = moves
  if (first) notices.push(moveMade(null, { gameId, seq, firstSeq: first.seq }, at))
  if (first?.seq === 1) notices.push(gameStarted(null, { gameId, seq: 1 }, at))
  if (isOver(record) && !isOver(before.record)) {
    const places = (match?.state.result?.standings ?? []).map((standing) => ({
      ...standing,
      userId: seatAt(record, standing.seat).user?.id ?? null,
    }))
    notices.push(gameFinished(null, { gameId, seq, status, places }, at))
  }
  return notices
}

function absences(before: GameRecord, record: GameRecord, moves: readonly Move[], at: Date): OutboxEvent[] {
  const notices: OutboxEvent[] = []
  for (const seat of record.seats) {
    const expiry = moves.find((move) => move.seat === seat.index && move.source === 'TIMEOUT')
    if (expiry) {
      const facts = { seq: expiry.seq, forOffer: isOfferLapse(expiry), missed: seat.expiries }
      notices.push(...toSeat(turnExpired, record, seat.index, at, facts))
    }
    const earlier = before.seats[seat.index]
    const replaced = earlier && hasStandIn(seat) && !hasStandIn(earlier)
    if (replaced) notices.push(...toSeat(standInBegan, record, seat.index, at, {}))
  }
  return notices
}

/** Tells of the answer to an offer that had to wait. An immediate answer is in the proposer's own reply. */
function answers(before: Game, record: GameRecord, moves: readonly Move[], at: Date): OutboxEvent[] {
  if (!before.record.deadlines.some(({ forOffer }) => forOffer)) return []
  const offer = before.match?.decisions.find((decision) => decision.offer)?.offer
  const closing = moves.find(({ seat }) => seat === offer?.to || seat === offer?.from)
  if (!offer || closing?.seat !== offer.to) return []
  const accepted = closing.action?.kind === 'accept'
  return toSeat(offerAnswered, record, offer.from, at, {
    by: offer.to,
    accepted,
    lapsed: isOfferLapse(closing),
  })
}

export interface ToSeat {
  readonly gameId: string
  readonly seq: number
  readonly userId: string
  readonly seat: Seat
}

/** A notice for the person in a seat, and none for a bot. */
export function toSeat<More extends object>(
  notice: Notice<ToSeat & More>,
  record: GameRecord,
  seat: Seat,
  at: Date,
  more: More,
): OutboxEvent[] {
  const userId = seatAt(record, seat).user?.id
  if (userId === undefined) return []
  return [notice(userId, { gameId: record.id, seq: record.seq, userId, seat, ...more }, at)]
}
