import { secondsAfter } from '../../infra/clock.js'
import type { Seat } from '../../rules/engine/state.js'
import { byIndex } from '../../infra/database/by-index.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { Sql } from '../../infra/database/connect.js'
import type { GameRecord } from '../games/store/game-record.js'
import type { OutboxEvent } from '../notifications/outbox.js'

/**
 * Frees a seat of an open game, and moves those behind it up. Like a commit, it stores nothing and answers
 * false if somebody else wrote to the game first.
 */
export function vacateSeat(sql: Sql, record: GameRecord, index: Seat): Promise<boolean> {
  const { id, version, seats } = record
  const own = record.salts.findIndex((salt) => salt === seats[index]?.salt)
  const salts = record.salts.filter((_, place) => place !== own)
  return sql.begin(async (tx) => {
    const won = await tx`
      UPDATE games SET version = version + 1, salts = ${salts}::text[] WHERE id = ${id} AND version = ${version}`
    if (won.count === 0) return false
    await tx`
      WITH gone AS (DELETE FROM seats WHERE game_id = ${id} AND index = ${index} RETURNING user_id)
      DELETE FROM invitations WHERE game_id = ${id} AND user_id IN (SELECT user_id FROM gone)`
    // The key is checked row by row, so the seats move one at a time.
    for (const seat of seats.slice(index + 1)) {
      await tx`UPDATE seats SET index = index - 1 WHERE game_id = ${id} AND index = ${seat.index}`
    }
    return true
  })
}

/** Invites a user and tells them, unless somebody else wrote to the game first. */
export async function addInvitation(
  sql: Sql,
  { id, version }: GameRecord,
  { userId, type, data, at }: OutboxEvent,
): Promise<boolean> {
  const won = await sql`
    WITH head AS (
      UPDATE games SET version = version + 1 WHERE id = ${id} AND version = ${version} RETURNING id
    ), invited AS (
      INSERT INTO invitations (game_id, user_id, at) SELECT id, ${userId}, ${at} FROM head
    )
    INSERT INTO outbox (type, user_id, data, at, due_at)
    SELECT ${type}, ${userId}, ${JSON.stringify(data)}::text::json, ${at}, ${at} FROM head`
  return won.count > 0
}

export async function removeInvitation(sql: Sql, gameId: string, userId: string): Promise<void> {
  await sql`
    WITH head AS (
      UPDATE games SET version = version + 1
      WHERE id = ${gameId} AND EXISTS (SELECT FROM invitations WHERE game_id = id AND user_id = ${userId})
      RETURNING id
    )
    DELETE FROM invitations USING head WHERE game_id = head.id AND user_id = ${userId}`
}

/**
 * The games that were opened by `openedBy` and never filled, those whose request for a pause has lapsed, and the
 * finished ones that are not yet settled.
 */
export async function claimLobbyWork(sql: Sql, now: Date, openedBy: Date): Promise<string[]> {
  // Sorted by the bare column, the planner would walk its index through every game in the hope of an early end.
  const rows = await byIndex(
    sql,
    (tx) => tx<{ id: string }[]>`
      WITH due AS MATERIALIZED (
        SELECT id FROM games
        WHERE due_at <= ${now} AND (status = 'FINISHED' OR status = 'OPEN' AND created_at <= ${openedBy}
          OR status = 'ACTIVE' AND pause_lapses_at <= ${now})
        ORDER BY coalesce(finished_at, 'infinity') LIMIT ${MAX_CLAIMED} FOR NO KEY UPDATE SKIP LOCKED
      ), claimed AS (
        UPDATE games SET due_at = ${secondsAfter(now, CLAIM_SECONDS)} WHERE id = ANY (ARRAY(SELECT id FROM due))
        RETURNING id, finished_at
      )
      SELECT id FROM claimed ORDER BY finished_at`,
  )
  return rows.map(({ id }) => id)
}
