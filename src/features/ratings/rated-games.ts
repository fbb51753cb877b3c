import type { Sql } from '../../infra/database/connect.js'
import type { Standing } from '../../rules/engine/state.js'
import { isRatedInSql } from '../games/rated.js'
import { type Rated, writeRated } from './store.js'

const MAX_ROWS_PER_FETCH = 500

/** A finished, rated game that has been settled. */
export interface RatedGame {
  readonly id: string
  /** By seat. A player is `gone` who had deleted their account by the end. */
  readonly players: readonly { userId: string; gone: boolean }[]
  /** Null if the last move of the log has none. */
  readonly standings: readonly Standing[] | null
}

/** Replaces a title's ratings with what `replay` makes of its games, which come in the order that they ended. */
export async function replaceRatings(
  sql: Sql,
  title: string,
  replay: (games: AsyncIterable<RatedGame[]>) => Promise<Rated>,
): Promise<void> {
  await sql.begin(async (tx) => {
    // A title may have more games than a worker's usual limit allows for.
    await tx`SET LOCAL statement_timeout = 0`
    // Settling a game and deleting a user begin with this lock too, so they wait, and play does not.
    const held = await tx<{ id: string }[]>`
      SELECT id FROM users WHERE deleted_at IS NULL AND id IN (
        SELECT user_id FROM seats JOIN games ON games.id = game_id WHERE title = ${title} AND status = 'FINISHED'
        UNION SELECT user_id FROM ratings WHERE title = ${title}
      ) ORDER BY id FOR NO KEY UPDATE`
    const ids = new Set(held.map(({ id }) => id))

    const games = tx<RatedGame[]>`
      SELECT id,
        (SELECT json_agg(json_build_object('userId', user_id, 'gone', (deleted_at <= finished_at) IS TRUE) ORDER BY index)
          FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id) AS players,
        (SELECT event -> 'standings' FROM moves, json_array_elements(events) AS event
          WHERE (game_id, moves.seq) = (games.id, games.seq) AND event ->> 'type' = 'finished' LIMIT 1) AS standings
      FROM games
      WHERE title = ${title} AND status = 'FINISHED' AND due_at IS NULL AND ${isRatedInSql(tx)}
      ORDER BY finished_at, id`
    const { ratings, changes } = await replay(games.cursor(MAX_ROWS_PER_FETCH))
    const isHeld = ({ userId }: { userId: string }): boolean => ids.has(userId)

    await tx`
      DELETE FROM ratings WHERE title = ${title} AND user_id IN (
        SELECT unnest(${[...ids]}::uuid[]) UNION SELECT id FROM users WHERE deleted_at IS NOT NULL)`
    await tx`
      DELETE FROM rating_changes USING games
      WHERE games.id = game_id AND title = ${title} AND NOT (${isRatedInSql(tx)})`
    await writeRated(tx, title, { ratings: ratings.filter(isHeld), changes: changes.filter(isHeld) })
  })
}
