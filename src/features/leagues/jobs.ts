import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { advanceLeague } from './rounds.js'

/** Counts the results of league tables, and opens the next rounds. */
export const leaguesJob: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'leagues',
  everySeconds: 2,
  async run({ db, clock, games, log }, stopping) {
    const leagues = await claimLeagues(db.sql, clock())
    for (const { id } of leagues) {
      if (stopping.aborted) break
      await advanceLeague(games, id).catch((err: unknown) =>
        log.error({ err, queue: 'leagues', job: id }, 'Background work failed'),
      )
    }
    return leagues.length
  },
}

/** The leagues with a table that has ended and is not counted. The game's status tells, however it came to end. */
function claimLeagues(sql: Sql, now: Date): Promise<{ id: string }[]> {
  return sql<{ id: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM leagues WHERE coalesce(due_at <= ${now}, true) AND id = ANY (ARRAY(
        SELECT league_id FROM league_tables
        WHERE NOT counted AND (SELECT status FROM games WHERE id = game_id) IN ('FINISHED', 'ABANDONED')
      )) LIMIT ${MAX_CLAIMED} FOR NO KEY UPDATE SKIP LOCKED
    )
    UPDATE leagues SET due_at = ${secondsAfter(now, CLAIM_SECONDS)} WHERE id = ANY (ARRAY(SELECT id FROM due)) RETURNING id`
}
