import { found } from '../engine/state.js'
import type { GameRecord } from '../store/game-record.js'
import type { Notice } from '../store/outbox.js'
import { decisionId } from './decision-id.js'
import { deadlineOf, type Game } from './game.js'

export const NOTICE_TYPES = ['turn.due', 'game.finished'] as const

/** Who must be told what, now that a game has changed. A question that goes on is not announced again. */
export function noticesOf(before: GameRecord, { record, match }: Game, at: Date): Notice[] {
  const about = { gameId: record.id, seq: record.seq }
  if (record.status === 'FINISHED' && before.status !== 'FINISHED') {
    return record.seats.map(({ user }) => ({ type: 'game.finished', userId: user.id, data: about, at }))
  }
  const asked = match?.position.agenda.open.filter((ticket) => !deadlineOf(before, ticket)) ?? []
  return asked.map((ticket) => {
    const userId = found(record.seats[ticket.seat], 'seat').user.id
    const data = {
      ...about,
      userId,
      seat: ticket.seat,
      decisionId: decisionId(record.id, ticket),
      deadline: deadlineOf(record, ticket)?.at,
    }
    return { type: 'turn.due', userId, data, at }
  })
}
