import type { Seat } from '../../rules/engine/state.js'
import type { Deadline, GameRecord } from './store/game-record.js'
import type { Move } from './store/log.js'
import { MOVE_MADE, type OutboxEvent } from '../notifications/outbox.js'
import { decisionId } from './decision-id.js'
import { deadlineOf, type Game, hasStandIn, isOver, seatAt } from './game.js'

/**
 * Who must be told of a question, now that a game has come to rest, with the deadlines marked for it. Each
 * question is announced once, and not while its seat waits for the answer to an offer.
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
    return toSeat('turn.due', record, open.seat, at, {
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

/** Who must be told of what these moves did. */
export function report(before: Game, { record }: Game, moves: readonly Move[], at: Date): OutboxEvent[] {
  const toTable = (type: string, more = {}): OutboxEvent => ({
    type,
    userId: null,
    data: { gameId: record.id, seq: record.seq, ...more },
    at,
  })
  const notices = [...absences(before.record, record, moves, at), ...answers(before, record, moves, at)]
  const [first] = moves
  if (first) notices.push(toTable(MOVE_MADE, { firstSeq: first.seq }))
  if (first?.seq === 1) notices.push(toTable('game.started', { seq: 1 }))
  if (isOver(record) && !isOver(before.record))
    notices.push(toTable('game.finished', { status: record.status }))
  return notices
}

function absences(before: GameRecord, record: GameRecord, moves: readonly Move[], at: Date): OutboxEvent[] {
  const notices: OutboxEvent[] = []
  for (const seat of record.seats) {
    const expiry = moves.find((move) => move.seat === seat.index && move.source === 'TIMEOUT')
    if (expiry) notices.push(...toSeat('turn.expired', record, seat.index, at, { seq: expiry.seq }))
    const earlier = before.seats[seat.index]
    const replaced = earlier && hasStandIn(seat) && !hasStandIn(earlier)
    if (replaced) notices.push(...toSeat('seat.stand_in', record, seat.index, at))
  }
  return notices
}

/** Only an offer that was left waiting: an answer that comes at once is in the proposer's own reply. */
function answers(before: Game, record: GameRecord, moves: readonly Move[], at: Date): OutboxEvent[] {
  if (!before.record.deadlines.some(({ forOffer }) => forOffer)) return []
  const offer = before.match?.decisions.find((decision) => decision.offer)?.offer
  const closing = moves.find(({ seat }) => seat === offer?.to || seat === offer?.from)
  if (!offer || closing?.seat !== offer.to) return []
  const accepted = closing.action?.kind === 'accept'
  return toSeat('offer.answered', record, offer.from, at, { by: offer.to, accepted })
}

/** A bot is told nothing. */
function toSeat(type: string, record: GameRecord, seat: Seat, at: Date, more = {}): OutboxEvent[] {
  const userId = seatAt(record, seat).user?.id
  if (userId === undefined) return []
  return [{ type, userId, data: { gameId: record.id, seq: record.seq, userId, seat, ...more }, at }]
}
