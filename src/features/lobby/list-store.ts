import type { Fragment } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import type { GameStatus } from '../../infra/database/database.js'
import type { Keyset } from '../../operations/paging.js'
import type { Slice } from '../games/game-page.js'
import { awaitsSeat } from '../games/store/questions.js'

export interface PublicFilter {
  readonly status: GameStatus
  readonly title: string | null
  readonly seats: number | null
  readonly withBots: boolean | null
  readonly minDecisionSeconds: number | null
  readonly maxDecisionSeconds: number | null
}

export interface OwnFilter {
  readonly status: readonly GameStatus[] | null
  readonly title: string | null
  readonly awaitingMe: boolean | null
}

/** Newest first. A rematch that is still filling is left out, since its seats are reserved. */
export function listPublicGames(sql: Sql, filter: PublicFilter, { after, limit }: Slice): Promise<Keyset[]> {
  const { status, title, seats, withBots, minDecisionSeconds, maxDecisionSeconds } = filter
  const seconds = sql`coalesce(clock->>'decisionSeconds', clock->'bank'->>'initialSeconds')::int`
  return sql<Keyset[]>`
    SELECT id, ${milliseconds(sql, 'created_at')} AS key FROM games
    WHERE status = ${status} AND visibility = 'PUBLIC' AND (status <> 'OPEN' OR rematch_of IS NULL)
      AND ${ifGiven(sql, title, sql`title = ${title}`)}
      AND ${ifGiven(sql, seats, sql`seat_count = ${seats}`)}
      AND ${ifGiven(sql, withBots, sql`(bots > 0) = ${withBots}`)}
      AND ${ifGiven(sql, minDecisionSeconds, sql`${seconds} >= ${minDecisionSeconds}`)}
      AND ${ifGiven(sql, maxDecisionSeconds, sql`${seconds} <= ${maxDecisionSeconds}`)}
      AND ${after ? sql`(created_at, id) < (${timeOf(after)}, ${after.id})` : sql`true`}
    ORDER BY created_at DESC, id DESC LIMIT ${limit}`
}

/**
 * A user's games: those that await them by deadline, then the others in progress, then the finished, latest first. The
 * sort key is a time in seconds, plus an offset for each of the three groups.
 */
export function listOwnGames(
  sql: Sql,
  userId: string,
  { status, title, awaitingMe }: OwnFilter,
  { after, limit }: Slice,
): Promise<Keyset[]> {
  return sql<Keyset[]>`
    SELECT id, key FROM (
      SELECT id, coalesce(extract(epoch FROM deadline), 2e11 - extract(epoch FROM finished_at),
        1e11 - extract(epoch FROM created_at))::float8 AS key
      FROM seats JOIN games ON id = seats.game_id LEFT JOIN decisions ON ${awaitsSeat(sql)}
      WHERE user_id = ${userId}
        AND ${ifGiven(sql, status, sql`status::text = ANY (${status ?? []}::text[])`)}
        AND ${ifGiven(sql, title, sql`title = ${title}`)}
        AND ${ifGiven(sql, awaitingMe, sql`(deadline IS NOT NULL) = ${awaitingMe}`)}
    ) AS own
    WHERE ${after ? sql`(key, id) > (${after.key}::float8, ${after.id}::uuid)` : sql`true`}
    ORDER BY key, id LIMIT ${limit}`
}

/** The open games to which the user is invited and has not come, latest first. */
export function listInvitedGames(sql: Sql, userId: string, { after, limit }: Slice): Promise<Keyset[]> {
  return sql<Keyset[]>`
    SELECT id, ${milliseconds(sql, 'at')} AS key FROM invitations JOIN games ON id = game_id
    WHERE user_id = ${userId} AND status = 'OPEN'
      AND NOT EXISTS (SELECT FROM seats WHERE seats.game_id = id AND seats.user_id = ${userId})
      AND ${after ? sql`(at, game_id) < (${timeOf(after)}, ${after.id})` : sql`true`}
    ORDER BY at DESC, game_id DESC LIMIT ${limit}`
}

function ifGiven(sql: Sql, value: unknown, condition: Fragment): Fragment {
  return value === null ? sql`true` : condition
}

function milliseconds(sql: Sql, column: string): Fragment {
  return sql`(extract(epoch FROM ${sql(column)}) * 1000)::float8`
}

function timeOf({ key }: Keyset): Date {
  return new Date(key)
}
