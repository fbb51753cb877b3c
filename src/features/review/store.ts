import type { TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import { column, loader } from '../../infra/database/loader.js'
import type { Review, ReviewedMove } from '../../rules/review/review.js'

/** Longer than the longest review takes. It doubles with each attempt, up to about a day. */
const CLAIM_SECONDS = 120
const MAX_DOUBLINGS = 10
const PAGE_MOVES = 100

export async function requestReview(sql: Sql | TransactionSql, gameId: string, now: Date): Promise<void> {
  await sql`INSERT INTO reviews (game_id, due_at) VALUES (${gameId}, ${now}) ON CONFLICT DO NOTHING`
}

/** The latest request goes first, since its player is the likeliest to be looking. */
export async function claimReview(sql: Sql, now: Date): Promise<string | undefined> {
  const [row] = await sql<{ id: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT game_id FROM reviews WHERE due_at <= ${now} ORDER BY due_at DESC LIMIT 1 FOR UPDATE SKIP LOCKED
    )
    UPDATE reviews SET attempts = attempts + 1,
      due_at = ${now}::timestamptz + make_interval(secs => ${CLAIM_SECONDS}::int * 2 ^ least(attempts, ${MAX_DOUBLINGS}::int))
    WHERE game_id = (SELECT game_id FROM due) RETURNING game_id AS id`
  return row?.id
}

export async function storeReview(sql: Sql, gameId: string, review: Review): Promise<void> {
  await sql`
    UPDATE reviews SET body = ${JSON.stringify(review)}::text::json, due_at = NULL
    WHERE game_id = ${gameId} AND body IS NULL`
}

/** Each is made again when it is next asked for. */
export async function forgetReviews(sql: Sql): Promise<void> {
  await sql`DELETE FROM reviews WHERE body IS NOT NULL`
}

/** No row if nobody has asked for it, and a null body while it is being made. */
export const readReview = loader<{ id: string }, { body: Review | null }>(
  (sql, keys) => sql`
    SELECT n, body FROM unnest(${column(sql, keys, 'id', 'uuid')}) WITH ORDINALITY AS wanted (id, n)
    JOIN reviews ON game_id = id`,
)

/** The whole log, with the agenda that each move left, a page at a time. */
export async function* readReviewedMoves(
  sql: Sql,
  gameId: string,
  last: number,
): AsyncGenerator<ReviewedMove> {
  for (let first = 1; first <= last; first += PAGE_MOVES) {
    yield* await sql<ReviewedMove[]>`
      SELECT seq, seat, action, events, agenda FROM moves
      WHERE game_id = ${gameId} AND seq BETWEEN ${first} AND ${first + PAGE_MOVES - 1} ORDER BY seq`
  }
}
