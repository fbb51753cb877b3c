import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import { loader } from '../../infra/database/loader.js'
import type { User } from '../../operations/caller.js'
import type { Keyset } from '../../operations/paging.js'

export interface RatingRecord {
  readonly userId: string
  readonly mu: number
  readonly sigma: number
  readonly score: number
  readonly games: number
  readonly wins: number
}

export interface Rating extends Omit<RatingRecord, 'userId'> {
  readonly user: User
  readonly title: string
  /** From 1; equal scores share one. */
  readonly rank: number
}

/** Replaces these users' ratings in a title with what `rate` makes of them. A deleted user gets none. */
export async function updateRatings(
  tx: TransactionSql,
  title: string,
  userIds: readonly string[],
  rate: (earlier: readonly RatingRecord[]) => RatingRecord[],
): Promise<void> {
  const earlier = await tx<RatingRecord[]>`
    SELECT user_id AS "userId", mu, sigma, score, games, wins FROM ratings
    WHERE title = ${title} AND user_id = ANY (${userIds}::uuid[])`
  await writeRatings(tx, title, rate(earlier))
}

export async function writeRatings(
  tx: TransactionSql,
  title: string,
  ratings: readonly RatingRecord[],
): Promise<void> {
  await tx`
    INSERT INTO ratings (title, user_id, mu, sigma, score, games, wins)
    SELECT ${title}, rating.* FROM json_to_recordset(${JSON.stringify(ratings)}::text::json)
      AS rating ("userId" uuid, mu float8, sigma float8, score float8, games int, wins int)
    WHERE (SELECT deleted_at IS NULL FROM users WHERE id = "userId")
    ON CONFLICT (user_id, title) DO UPDATE
    SET mu = excluded.mu, sigma = excluded.sigma, score = excluded.score, games = excluded.games, wins = excluded.wins`
}

/** A user's ratings, by title. */
export const readRatings = loader<string, Rating>(
  (sql, userIds) => sql`
    SELECT n, ${columns(sql)} FROM unnest(${userIds}::uuid[]) WITH ORDINALITY AS wanted (id, n)
      JOIN ratings ON user_id = wanted.id JOIN users ON users.id = user_id
    ORDER BY n, title`,
)

/** Best first. */
export function listRatings(
  sql: Sql,
  title: string,
  after: Keyset | null,
  limit: number,
): Promise<(Rating & Keyset)[]> {
  return sql<(Rating & Keyset)[]>`
    SELECT user_id AS id, score AS key, ${columns(sql)} FROM ratings JOIN users ON users.id = user_id
    WHERE title = ${title} AND ${after ? sql`(score, user_id) < (${after.key}::float8, ${after.id}::uuid)` : sql`true`}
    ORDER BY score DESC, user_id DESC LIMIT ${limit}`
}

function columns(sql: Sql): Fragment {
  return sql`json_build_object('id', user_id, 'name', name) AS "user", title, mu, sigma, score, games, wins,
    (SELECT count(*)::int + 1 FROM ratings AS better WHERE better.title = ratings.title AND better.score > ratings.score) AS rank`
}
