import type { TransactionSql } from 'postgres'
import { secondsAfter } from '../../infra/clock.js'
import { byIndex } from '../../infra/database/by-index.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { Seat } from '../../rules/engine/state.js'
import { raiseVersions } from '../games/store/change.js'
import type { GameRecord } from '../games/store/game-record.js'

/** Frees a seat of an open game, and moves the seats behind it up. */
export async function vacateSeat(tx: TransactionSql, { id, seats }: GameRecord, index: Seat): Promise<void> {
  await tx`DELETE FROM seats WHERE game_id = ${id} AND index = ${index}`
  // PostgreSQL checks the primary key row by row, so the seats move one at a time.
  for (const seat of seats.slice(index + 1)) {
    await tx`UPDATE seats SET index = index - 1 WHERE game_id = ${id} AND index = ${seat.index}`
  }
}

/** Makes a rematch that was called off an ordinary game, so that the original can have another. */
export async function detachRematch(
  tx: TransactionSql,
  originalId: string,
  rematchId: string,
): Promise<void> {
  await raiseVersions(tx, tx`id IN (${originalId}, ${rematchId})`)
  await tx`UPDATE games SET rematch_of = NULL WHERE id = ${rematchId}`
}

/**
 * The games that were opened by `openedBy` and never filled, those whose request for a pause has lapsed, and the
 * finished ones that are not yet settled.
 */
export async function claimLobbyWork(sql: Sql, now: Date, openedBy: Date): Promise<string[]> {
  // Sorted by the bare column, the planner would scan its index over all games, expecting to stop early.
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
