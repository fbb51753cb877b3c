import { secondsAfter } from '../../../infra/clock.js'
import { required } from '../../../rules/engine/state.js'
import { CLAIM_SECONDS } from '../../../infra/queue/claims.js'
import type { Sql } from '../../../infra/database/connect.js'

/** Few enough to be played before their claims run out. If more accounts wait, each has the same chance. */
const MAX_RUNS_IN_A_ROUND = 50

/** An account that has had `maxMoves` on this day gets one run in so many seconds. */
export interface Pace {
  readonly day: number
  readonly maxMoves: number
  readonly seconds: number
}

/** One account's turn at automatic moves. */
export interface Run {
  readonly gameId: string
  readonly userId: string
  /** Whether the account is past its allowance. */
  readonly slow: boolean
}

/** Claims one held game for each account, the one that has waited longest, however many the account has. */
export function claimRuns(sql: Sql, now: Date, { day, maxMoves, seconds }: Pace): Promise<Run[]> {
  // The recursion steps through the index from one account to the next, so a long queue costs no more than a short one.
  return sql<Run[]>`
    WITH RECURSIVE first AS (
      (SELECT user_id, game_id, due_at FROM held_games ORDER BY user_id, due_at LIMIT 1)
      UNION ALL
      SELECT next.* FROM first, LATERAL (
        SELECT user_id, game_id, due_at FROM held_games WHERE user_id > first.user_id ORDER BY user_id, due_at LIMIT 1
      ) AS next
    ), chosen AS (
      SELECT game_id, first.user_id, spent.user_id IS NOT NULL AS slow FROM first
        LEFT JOIN allowances AS spent ON spent.user_id = first.user_id AND day = ${day} AND moves >= ${maxMoves}::float8
      WHERE due_at <= ${now} AND coalesce(next_run_at <= ${now}, true)
      ORDER BY random() LIMIT ${MAX_RUNS_IN_A_ROUND}
    ), due AS MATERIALIZED (
      SELECT chosen.* FROM chosen, LATERAL (
        SELECT FROM held_games WHERE game_id = chosen.game_id AND user_id = chosen.user_id AND due_at <= ${now}
        FOR UPDATE SKIP LOCKED
      ) AS locked
    ), paced AS (
      UPDATE allowances SET next_run_at = ${secondsAfter(now, seconds)}
      WHERE user_id = ANY (ARRAY(SELECT user_id FROM due WHERE slow))
    )
    UPDATE held_games AS held SET due_at = ${secondsAfter(now, CLAIM_SECONDS)} FROM due
    WHERE held.game_id = ANY (ARRAY(SELECT game_id FROM due)) AND (held.game_id, held.user_id) = (due.game_id, due.user_id)
    RETURNING due.game_id AS "gameId", due.user_id AS "userId", slow`
}

/** Takes a game out of the queues, unless a later version of it was held again. */
export async function release(sql: Sql, gameId: string, version: number): Promise<void> {
  await sql`DELETE FROM held_games WHERE game_id = ${gameId} AND version <= ${version}`
}

/** Leaves a game that throws to the worker for deadlines, which reports it and backs off. */
export async function releaseAsFaulty(sql: Sql, gameId: string, now: Date): Promise<void> {
  await sql`
    WITH released AS (DELETE FROM held_games WHERE game_id = ${gameId})
    UPDATE decisions SET due_at = least(due_at, ${now}) WHERE game_id = ${gameId}`
}

/** Adds to an account's count for a day, and gives the total. */
export async function addAutomaticMoves(
  sql: Sql,
  userId: string,
  day: number,
  moves: number,
): Promise<number> {
  const [total] = await sql<{ moves: number }[]>`
    INSERT INTO allowances AS known (user_id, day, moves, next_run_at) VALUES (${userId}, ${day}, ${moves}, 'epoch')
    ON CONFLICT (user_id) DO UPDATE
    SET day = excluded.day, moves = excluded.moves + CASE WHEN known.day = excluded.day THEN known.moves ELSE 0 END
    RETURNING moves`
  return required(total, 'allowance').moves
}
