import type { Deadline, GameRecord } from '../store/game-record.js'
import type { Notice } from '../store/outbox.js'
import { decisionId } from './decision-id.js'
import { deadlineOf, type Game, isOver, seatAt } from './game.js'

export const NOTICE_TYPES = ['turn.due', 'game.finished'] as const

/**
 * Who must be told what, now that a game has come to rest, with the deadlines marked for it. Each question is
 * announced once, and not while its seat waits for the answer to an offer.
 */
export function announce(
  before: GameRecord,
  { record, match }: Game,
  at: Date,
): { notices: Notice[]; deadlines: readonly Deadline[] } {
  const about = { gameId: record.id, seq: record.seq }
  if (isOver(record) && !isOver(before)) {
    const people = record.seats.flatMap(({ user }) => user ?? [])
    return {
      notices: people.map(({ id }) => ({ type: 'game.finished', userId: id, data: about, at })),
      deadlines: [],
    }
  }

  const offerIsOpen = record.deadlines.some(({ forOffer }) => forOffer)
  const isNews = (deadline: Deadline): boolean => !deadline.announced && deadline.forOffer === offerIsOpen
  const notices = (match?.position.agenda.open ?? []).flatMap((ticket) => {
    const { seat } = ticket
    const deadline = deadlineOf(record, ticket)
    const userId = seatAt(record, seat).user?.id
    if (!deadline || !isNews(deadline) || userId === undefined) return []
    const data = { ...about, userId, seat, decisionId: decisionId(record.id, ticket), deadline: deadline.at }
    return [{ type: 'turn.due', userId, data, at }]
  })
  return {
    notices,
    deadlines: record.deadlines.map((each) => (isNews(each) ? { ...each, announced: true } : each)),
  }
}
