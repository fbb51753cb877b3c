import type { Fragment } from 'postgres'
import type { User } from '../../operations/caller.js'
import type { Keyset } from '../../operations/paging.js'
import { loader } from '../../infra/database/loader.js'
import type { Sql } from '../../infra/database/connect.js'
import type { Slice } from '../lobby/list-store.js'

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

/**
 * Marks a finished game as settled and, in the same transaction, replaces its players' ratings with what
 * `rate` makes of those that they have. For a game that is settled already it does nothing.
 */
export async function settleGame(
  sql: Sql,
  { id, title }: { id: string; title: string },
  userIds: readonly string[],
  rate: (earlier: readonly RatingRecord[]) => RatingRecord[],
): Promise<void> {
  await sql.begin(async (tx) => {
    // Holding the users makes games with a player in common take turns, and keeps out a deletion.
    const present = await tx<{ id: string }[]>`
      SELECT id FROM users WHERE id = ANY (${userIds}::uuid[]) AND deleted_at IS NULL ORDER BY id FOR NO KEY UPDATE`
    const first = await tx`UPDATE games SET due_at = NULL WHERE id = ${id} AND due_at IS NOT NULL`
    if (first.count === 0 || present.length === 0) return

    const earlier = await tx<RatingRecord[]>`
      SELECT user_id AS "userId", mu, sigma, score, games, wins FROM ratings
      WHERE title = ${title} AND user_id = ANY (${userIds}::uuid[])`
    const later = rate(earlier).filter(({ userId }) => present.some((user) => user.id === userId))
    await tx`
      INSERT INTO ratings (title, user_id, mu, sigma, score, games, wins)
      SELECT ${title}, rating.* FROM json_to_recordset(${JSON.stringify(later)}::text::json)
        AS rating ("userId" uuid, mu float8, sigma float8, score float8, games int, wins int)
      ON CONFLICT (user_id, title) DO UPDATE
      SET mu = excluded.mu, sigma = excluded.sigma, score = excluded.score, games = excluded.games, wins = excluded.wins`
  })
}

/** A user's ratings, by title. */
export const readRatings = loader<string, Rating>(
  (sql, userIds) => sql`
    SELECT n, ${columns(sql)} FROM unnest(${userIds}::uuid[]) WITH ORDINALITY AS wanted (id, n)
      JOIN ratings ON user_id = wanted.id JOIN users ON users.id = user_id
    ORDER BY n, title`,
)

/** Best first. */
export function listRatings(sql: Sql, title: string, { after, limit }: Slice): Promise<(Rating & Keyset)[]> {
  return sql<(Rating & Keyset)[]>`
    SELECT user_id AS id, score AS key, ${columns(sql)} FROM ratings JOIN users ON users.id = user_id
    WHERE title = ${title} AND ${after ? sql`(score, user_id) < (${after.key}::float8, ${after.id}::uuid)` : sql`true`}
    ORDER BY score DESC, user_id DESC LIMIT ${limit}`
}

function columns(sql: Sql): Fragment {
  return sql`json_build_object('id', user_id, 'name', name) AS "user", title, mu, sigma, score, games, wins,
    (SELECT count(*)::int + 1 FROM ratings AS better WHERE better.title = ratings.title AND better.score > ratings.score) AS rank`
}
