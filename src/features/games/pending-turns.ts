import type { Fragment } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import type { OutboxEvent } from '../../infra/database/outbox.js'
import type { Services } from '../../operations/services.js'
import { decisionId } from './decision-id.js'
import { turnDue } from './notice-types.js'
import { awaitsSeat } from './store/questions.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /**
     * Up to `limit` notices of what waits for a user's answer now, the most urgent first. They are sent to a channel
     * that has just begun to listen, and to no webhook.
     */
    readonly pendingNotices?: (services: Services, userId: string, limit: number) => Promise<OutboxEvent[]>
    /** A SELECT of the id of the game of each of those, with no limit. */
    readonly pendingGames?: (sql: Sql, userId: string) => Fragment
  }
}

interface Question {
  readonly gameId: string
  readonly seat: number
  readonly seq: number
  readonly forOffer: boolean
  readonly deadline: Date
}

export async function pendingTurns(
  { db: { sql }, clock }: Services,
  userId: string,
  limit: number,
): Promise<OutboxEvent[]> {
  const questions = await sql<Question[]>`
    SELECT seats.game_id AS "gameId", seat, asked_at AS seq, for_offer AS "forOffer", deadline
    FROM seats JOIN decisions ON ${awaitsSeat(sql)} WHERE user_id = ${userId} ORDER BY deadline LIMIT ${limit}`
  return questions.map((question) => {
    // The question may have a later id by now. A message looks that up as it is worded.
    const firstId = decisionId(question.gameId, { seat: question.seat, openedAt: question.seq })
    return turnDue(userId, { ...question, userId, decisionId: firstId, afterOwnMove: false }, clock())
  })
}

export function gamesWithTurns(sql: Sql, userId: string): Fragment {
  return sql`SELECT seats.game_id FROM seats JOIN decisions ON ${awaitsSeat(sql)} WHERE user_id = ${userId}`
}
