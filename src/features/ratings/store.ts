import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import { loader } from '../../infra/database/loader.js'
import type { User } from '../../operations/caller.js'
import type { Keyset } from '../../operations/paging.js'
import { USER_AS_JSON } from '../accounts/users.js'
import type { Slice } from '../games/game-page.js'

const MAX_ROWS_PER_WRITE = 2_000

export interface RatingRecord {
  readonly userId: string
  readonly mu: number
  readonly sigma: number
  readonly score: number
  readonly games: number
  readonly wins: number
  /** Different people met, up to the number that establishes a rating. */
  readonly rivals: readonly string[]
  readonly provisional: boolean
}

/** A player's score on either side of a game. */
export interface ChangeRecord {
  readonly gameId: string
  readonly userId: string
  readonly before: number
  readonly after: number
  readonly provisional: boolean
}

/** What rating one game, or many, comes to. */
export interface Rated {
  readonly ratings: readonly RatingRecord[]
  readonly changes: readonly ChangeRecord[]
}

export interface Rating extends Omit<RatingRecord, 'userId' | 'rivals'> {
  readonly user: User
  readonly title: string
  /** From 1, among people or among bot accounts; equal scores share one. */
  readonly rank: number
  readonly establishedRank: number | null
}

export function readRecords(
  tx: TransactionSql,
  title: string,
  userIds: readonly string[],
): Promise<RatingRecord[]> {
  return tx<RatingRecord[]>`
    SELECT user_id AS "userId", mu, sigma, score, games, wins, to_json(rivals) AS rivals, provisional FROM ratings
    WHERE title = ${title} AND user_id = ANY (${userIds}::uuid[])`
}

/** Nothing is stored for a deleted user. */
export async function writeRated(
  tx: TransactionSql,
  title: string,
  { ratings, changes }: Rated,
): Promise<void> {
  for (const rows of inBatches(ratings)) {
    await tx`
      INSERT INTO ratings (title, user_id, mu, sigma, score, games, wins, rivals, provisional)
      SELECT ${title}, rating.* FROM json_to_recordset(${rows}::text::json) AS rating (
        "userId" uuid, mu float8, sigma float8, score float8, games int, wins int, rivals uuid[], provisional bool)
      WHERE (SELECT deleted_at IS NULL FROM users WHERE id = "userId")
      ON CONFLICT (user_id, title) DO UPDATE
      SET mu = excluded.mu, sigma = excluded.sigma, score = excluded.score, games = excluded.games,
        wins = excluded.wins, rivals = excluded.rivals, provisional = excluded.provisional`
  }
  for (const rows of inBatches(changes)) {
    await tx`
      INSERT INTO rating_changes (game_id, user_id, before, after, provisional)
      SELECT change.* FROM json_to_recordset(${rows}::text::json)
        AS change ("gameId" uuid, "userId" uuid, before float8, after float8, provisional bool)
      WHERE (SELECT deleted_at IS NULL FROM users WHERE id = "userId")
      ON CONFLICT (game_id, user_id) DO UPDATE
      SET before = excluded.before, after = excluded.after, provisional = excluded.provisional
      WHERE rating_changes IS DISTINCT FROM excluded`
  }
}

function* inBatches(rows: readonly object[]): Generator<string> {
  for (let start = 0; start < rows.length; start += MAX_ROWS_PER_WRITE)
    yield JSON.stringify(rows.slice(start, start + MAX_ROWS_PER_WRITE))
}

/** A user's ratings, by title. */
export const readRatings = loader<string, Rating>(
  (sql, userIds) => sql`
    SELECT n, ${columns(sql)} FROM unnest(${userIds}::uuid[]) WITH ORDINALITY AS wanted (id, n)
      JOIN ratings ON user_id = wanted.id JOIN users ON users.id = user_id
    ORDER BY n, title`,
)

/** A game's changes, by seat. */
export const readChanges = loader<string, Omit<ChangeRecord, 'gameId' | 'userId'> & { seat: number }>(
  (sql, gameIds) => sql`
    SELECT n, index AS seat, before, after, provisional
    FROM unnest(${gameIds}::uuid[]) WITH ORDINALITY AS wanted (game_id, n)
      JOIN rating_changes USING (game_id) JOIN seats USING (game_id, user_id)
    ORDER BY n, index`,
)

/** Best first, without suspended accounts. */
export function listRatings(
  sql: Sql,
  { title, provisional, bots }: { title: string; provisional: boolean | null; bots: boolean },
  { after, limit }: Slice,
): Promise<(Rating & Keyset)[]> {
  return sql<(Rating & Keyset)[]>`
    SELECT user_id AS id, score AS key, ${columns(sql)} FROM ratings JOIN users ON users.id = user_id
    WHERE title = ${title} AND suspended_at IS NULL AND ${bots ? sql`is_bot` : sql`NOT is_bot`}
      AND ${provisional === null ? sql`true` : sql`provisional = ${provisional}`}
      AND ${after ? sql`(score, user_id) < (${after.key}::float8, ${after.id}::uuid)` : sql`true`}
    ORDER BY score DESC, user_id DESC LIMIT ${limit}`
}

function columns(sql: Sql): Fragment {
  const rank = (among: Fragment): Fragment => sql`(
    SELECT count(*)::int + 1 FROM ratings AS better
    WHERE better.title = ratings.title AND better.score > ratings.score AND ${among}
      AND (better.user_id IN (SELECT id FROM users WHERE is_bot)) = users.is_bot
      AND better.user_id NOT IN (SELECT id FROM users WHERE suspended_at IS NOT NULL))`
  return sql`${sql.unsafe(USER_AS_JSON)} AS "user", title, mu, sigma, score, games, wins,
    provisional, ${rank(sql`true`)} AS rank,
    CASE WHEN NOT provisional AND suspended_at IS NULL THEN ${rank(sql`NOT better.provisional`)} END AS "establishedRank"`
}
