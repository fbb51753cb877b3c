import type { Sql } from '../../infra/database/connect.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { isRatedInSql } from '../games/rated.js'
import { raiseVersions } from '../games/store/change.js'
import { rateTitleAgain } from './rebuild.js'

/**
 * Makes a user's running and finished games unrated, and gives how many were rated. The user's ratings go at once.
 * Everybody else's are left to `ratingsJob`, since that means rating a whole title again.
 */
export function annulGamesOf(sql: Sql, userId: string): Promise<number> {
  return sql.begin(async (tx) => {
    // Settling one of these games begins with this lock too.
    await tx`SELECT FROM users WHERE id = ${userId} FOR NO KEY UPDATE`
    const games = await raiseVersions(
      tx,
      tx`id IN (SELECT game_id FROM seats WHERE user_id = ${userId})
        AND status IN ('ACTIVE', 'FINISHED') AND ${isRatedInSql(tx)}`,
    )
    await tx`
      WITH annulled AS (
        UPDATE games SET unrated_cause = 'ANNULLED' WHERE id = ANY (${games.map(({ id }) => id)}::uuid[])
        RETURNING title, status
      )
      INSERT INTO stale_ratings (id, title)
      SELECT gen_random_uuid(), title FROM annulled WHERE status = 'FINISHED' GROUP BY title`
    await tx`DELETE FROM ratings WHERE user_id = ${userId}`
    return games.length
  })
}

/** Rates one title again after an annulment. */
export const ratingsJob: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'ratings',
  everySeconds: 10,
  async run({ db: { sql } }) {
    // Only the marks that were there before are cleared, so an annulment made meanwhile gets a run of its own.
    const [stale] = await sql<{ title: string; ids: string[] }[]>`
      SELECT title, json_agg(id) AS ids FROM stale_ratings GROUP BY title LIMIT 1`
    if (!stale) return 0
    await rateTitleAgain(sql, stale.title)
    await sql`DELETE FROM stale_ratings WHERE id = ANY (${stale.ids}::uuid[])`
    return 1
  },
}
