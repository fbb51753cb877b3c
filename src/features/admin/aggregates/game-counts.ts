import type { Fragment } from 'postgres'
import { byIndex } from '../../../infra/database/by-index.js'
import type { Sql } from '../../../infra/database/connect.js'

/*
 * `game_counts` holds each game under its `counted_as`. A game whose status has since changed is in a small
 * index, from which a query corrects the counts and a worker brings them up to date.
 */

/** A move in one of these games waits until the batch is done. */
const MAX_GAMES_PER_BATCH = 500

/** Rows of `title`, `status` and `games`, which add up to the games that there are now. */
export function gameCounts(sql: Sql): Fragment {
  const uncounted = sql`(SELECT title, status, counted_as FROM games WHERE counted_as IS DISTINCT FROM status)`
  return sql`SELECT title, status, games FROM game_counts UNION ALL ${corrections(sql, uncounted)}`
}

export async function countChangesOfStatus(sql: Sql): Promise<void> {
  while ((await countBatch(sql)) === MAX_GAMES_PER_BATCH);
}

async function countBatch(sql: Sql): Promise<number | undefined> {
  const [batch] = await byIndex(
    sql,
    (tx) => tx<{ size: number }[]>`
      WITH changed AS MATERIALIZED (
        SELECT id, title, status, counted_as FROM games WHERE counted_as IS DISTINCT FROM status
        LIMIT ${MAX_GAMES_PER_BATCH} FOR NO KEY UPDATE SKIP LOCKED
      ), marked AS (
        UPDATE games SET counted_as = status WHERE id = ANY (ARRAY(SELECT id FROM changed))
      ), counted AS (
        INSERT INTO game_counts (title, status, games) ${corrections(sql, sql`changed`)} ORDER BY 1, 2
        ON CONFLICT (title, status) DO UPDATE SET games = game_counts.games + excluded.games
      )
      SELECT count(*)::int AS size FROM changed`,
  )
  return batch?.size
}

function corrections(sql: Sql, changed: Fragment): Fragment {
  return sql`
    SELECT title, side.status, sum(side.games)::int
    FROM ${changed} AS game, LATERAL (VALUES (game.status, 1), (counted_as, -1)) AS side (status, games)
    WHERE side.status IS NOT NULL GROUP BY 1, 2`
}
