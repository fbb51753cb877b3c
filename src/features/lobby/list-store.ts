import type { Fragment } from 'postgres'
import { DAY, secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import type { GameStatus } from '../../infra/database/database.js'
import type { Keyset } from '../../operations/paging.js'
import { blockExists } from '../accounts/blocks.js'
import type { Slice } from '../games/game-page.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from '../games/game.js'
import { awaitsSeat } from '../games/store/questions.js'

const HOST_AWAY_SECONDS = 3 * DAY

export interface PublicFilter {
  readonly readerId: string | null
  readonly now: Date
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

/** Newest first. A rematch or a named table that is still filling is left out, since its seats are reserved. */
export function listPublicGames(sql: Sql, filter: PublicFilter, { after, limit }: Slice): Promise<Keyset[]> {
  const { status, title, seats, withBots, minDecisionSeconds, maxDecisionSeconds } = filter
  const seconds = sql`coalesce(clock->>'decisionSeconds', clock->'bank'->>'initialSeconds')::int`
  return sql<Keyset[]>`
    SELECT id, ${milliseconds(sql, 'created_at')} AS key FROM games
    WHERE status = ${status} AND visibility = 'PUBLIC' AND (status <> 'OPEN' OR rematch_of IS NULL AND organiser_id IS NULL)
      AND ${status === 'OPEN' ? isWorthJoining(sql, filter) : sql`true`}
      AND ${ifGiven(sql, title, sql`title = ${title}`)}
      AND ${ifGiven(sql, seats, sql`seat_count = ${seats}`)}
      AND ${ifGiven(sql, withBots, sql`(bots > 0) = ${withBots}`)}
      AND ${ifGiven(sql, minDecisionSeconds, sql`${seconds} >= ${minDecisionSeconds}`)}
      AND ${ifGiven(sql, maxDecisionSeconds, sql`${seconds} <= ${maxDecisionSeconds}`)}
      AND ${after ? sql`(created_at, id) < (${timeOf(after)}, ${after.id})` : sql`true`}
    ORDER BY created_at DESC, id DESC LIMIT ${limit}`
}

/**
 * A condition on an open game: its host has been here lately, its first seat is not a suspended account's, and no block
 * or removal stands between it and the reader. OFFSET keeps the planner from reading all seats to check a page.
 */
function isWorthJoining(sql: Sql, { readerId, now }: PublicFilter): Fragment {
  const since = secondsAfter(now, -HOST_AWAY_SECONDS)
  const host = sql`
    SELECT user_id FROM seats WHERE game_id = games.id AND expiries < ${EXPIRIES_BEFORE_A_STAND_IN} ORDER BY index LIMIT 1`
  const isAttended = sql`
    (created_at > ${since} OR EXISTS (SELECT FROM visits WHERE user_id = (${host}) AND at > ${since} OFFSET 0))
    AND NOT EXISTS (SELECT FROM seats JOIN users ON users.id = user_id
      WHERE game_id = games.id AND index = 0 AND suspended_at IS NOT NULL OFFSET 0)`
  if (readerId === null) return isAttended
  const seated = sql`seats.user_id`
  return sql`${isAttended}
    AND NOT EXISTS (SELECT FROM seats WHERE game_id = games.id
      AND (${blockExists(sql, seated, readerId)} OR ${blockExists(sql, readerId, seated)}) OFFSET 0)
    AND NOT EXISTS (SELECT FROM invitations
      WHERE game_id = games.id AND user_id = ${readerId} AND invitations.state = 'REMOVED' OFFSET 0)`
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

/** The open games to which the user is invited and has not come, latest first, unless the inviter is blocked or suspended. */
export function listInvitedGames(sql: Sql, userId: string, { after, limit }: Slice): Promise<Keyset[]> {
  // An invitation of 1.0.0 does not say who made it.
  const inviter = sql`coalesce(invitations.inviter_id, games.creator_id)`
  return sql<Keyset[]>`
    SELECT id, ${milliseconds(sql, 'at')} AS key FROM invitations JOIN games ON id = game_id
    WHERE user_id = ${userId} AND games.status = 'OPEN' AND invitations.state = 'OPEN'
      AND NOT ${blockExists(sql, userId, inviter)}
      AND NOT EXISTS (SELECT FROM users WHERE users.id = ${inviter} AND suspended_at IS NOT NULL OFFSET 0)
      AND NOT EXISTS (SELECT FROM seats WHERE seats.game_id = id AND seats.user_id = ${userId})
      AND ${after ? sql`(at, game_id) < (${timeOf(after)}, ${after.id})` : sql`true`}
    ORDER BY at DESC, game_id DESC LIMIT ${limit}`
}

/** The games that a user opened for named players, newest first. */
export function listOrganisedGames(sql: Sql, userId: string, { after, limit }: Slice): Promise<Keyset[]> {
  return sql<Keyset[]>`
    SELECT id, ${milliseconds(sql, 'created_at')} AS key FROM games WHERE organiser_id = ${userId} AND league_id IS NULL
      AND ${after ? sql`(created_at, id) < (${timeOf(after)}, ${after.id})` : sql`true`}
    ORDER BY created_at DESC, id DESC LIMIT ${limit}`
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
