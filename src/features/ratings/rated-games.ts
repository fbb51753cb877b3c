import type { Sql } from '../../infra/database/connect.js'
import type { Standing } from '../../rules/engine/state.js'
import { type RatingRecord, writeRatings } from './store.js'

const MAX_ROWS_PER_FETCH = 500

/** A finished game of people alone, with the printed figures, which has been settled. */
export interface RatedGame {
  /** By seat. A player is `gone` who had deleted their account by the end. */
  readonly players: readonly { userId: string; gone: boolean }[]
  /** Null if the last move of the log has none. */
  readonly standings: readonly Standing[] | null
}

/** Replaces a title's ratings with what `replay` makes of its games, which come in the order that they ended. */
export async function replaceRatings(
  sql: Sql,
  title: string,
  replay: (games: AsyncIterable<RatedGame[]>) => Promise<RatingRecord[]>,
): Promise<void> {
  await sql.begin(async (tx) => {
    // Settling a game and deleting a user begin with this lock too, so they wait, and play does not.
    const held = await tx<{ id: string }[]>`
      SELECT id FROM users WHERE deleted_at IS NULL AND id IN (
        SELECT user_id FROM seats JOIN games ON games.id = game_id WHERE title = ${title} AND status = 'FINISHED'
        UNION SELECT user_id FROM ratings WHERE title = ${title}
      ) ORDER BY id FOR NO KEY UPDATE`
    const ids = new Set(held.map(({ id }) => id))

    const games = tx<RatedGame[]>`
      SELECT
        (SELECT json_agg(json_build_object('userId', user_id, 'gone', (deleted_at <= finished_at) IS TRUE) ORDER BY index)
          FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id) AS players,
        (SELECT event -> 'standings' FROM moves, json_array_elements(events) AS event
          WHERE (game_id, moves.seq) = (games.id, games.seq) AND event ->> 'type' = 'finished' LIMIT 1) AS standings
      FROM games
      WHERE title = ${title} AND status = 'FINISHED' AND due_at IS NULL AND options -> 'figures' IS NULL
        AND NOT EXISTS (SELECT FROM seats WHERE game_id = games.id AND (user_id IS NULL OR handed_over))
      ORDER BY finished_at, id`
    const ratings = (await replay(games.cursor(MAX_ROWS_PER_FETCH))).filter(({ userId }) => ids.has(userId))

    await tx`
      DELETE FROM ratings WHERE title = ${title} AND user_id IN (
        SELECT unnest(${[...ids]}::uuid[]) UNION SELECT id FROM users WHERE deleted_at IS NOT NULL)`
    await writeRatings(tx, title, ratings)
  })
}
