import type { Fragment } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'

/** The questions that await a user, most urgent first. */
export function listQuestions(sql: Sql, userId: string): Promise<{ gameId: string; askedAt: number }[]> {
  return sql<{ gameId: string; askedAt: number }[]>`
    SELECT seats.game_id AS "gameId", asked_at AS "askedAt" FROM seats JOIN decisions ON ${awaitsSeat(sql)}
    WHERE user_id = ${userId} ORDER BY deadline`
}

/** The same rule as `awaitedDeadline`, for a join of `seats` and `decisions`. */
export function awaitsSeat(sql: Sql): Fragment {
  return sql`decisions.game_id = seats.game_id AND seat = index AND announced
    AND (for_offer OR NOT EXISTS (SELECT FROM decisions AS offer WHERE offer.game_id = seats.game_id AND offer.for_offer))`
}
