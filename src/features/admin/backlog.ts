import { secondsAfter } from '../../infra/clock.js'
import { CLAIM_SECONDS } from '../../infra/queue/claims.js'
import type { Sql } from '../../infra/database/connect.js'

/** Counting stops here, so that a long queue does not make its own measuring slow. */
const MAX_COUNTED = 10_000
/** The longest that a worker puts off a game which it fails on. */
const MAX_BACK_OFF_SECONDS = CLAIM_SECONDS * 2 ** 8

export interface Backlog {
  readonly queue: 'deadlines' | 'held' | 'outbox' | 'webhooks' | 'messages'
  /** What is due and not done, whether or not a worker has claimed it. */
  readonly depth: number
  /** How long the oldest of that has waited. */
  readonly lagSeconds: number
  /** Of that, the decisions whose time is up. */
  readonly overdue: number
}

/**
 * Reads only the due end of each index on `due_at`. Messages for a failing destination are left out, since the operator
 * cannot mend that.
 */
export function readBacklog(sql: Sql, now: Date): Promise<Backlog[]> {
  const oldest = sql`ORDER BY due_at LIMIT ${MAX_COUNTED}`
  return sql<Backlog[]>`
    SELECT queue, count(at)::int AS depth, count(*) FILTER (WHERE overdue)::int AS overdue,
      greatest(0, extract(epoch FROM ${now}::timestamptz - min(at)))::float8 AS "lagSeconds"
    FROM (VALUES ('deadlines'), ('held'), ('outbox'), ('webhooks'), ('messages')) AS queues (queue)
    LEFT JOIN (
      (SELECT 'deadlines', least(deadline, due_at), deadline <= ${now} FROM decisions
        WHERE due_at <= ${secondsAfter(now, MAX_BACK_OFF_SECONDS)} AND least(deadline, due_at) <= ${now} ${oldest})
      UNION ALL (SELECT 'held', min(due_at), false FROM (SELECT * FROM held_games LIMIT ${MAX_COUNTED}) AS held
        GROUP BY game_id)
      UNION ALL (SELECT 'outbox', at, false FROM outbox ${oldest})
      UNION ALL (SELECT 'webhooks', due_at, false FROM deliveries
        WHERE due_at <= ${now} AND (SELECT failing_since IS NULL FROM webhooks WHERE id = webhook_id) ${oldest})
      UNION ALL (SELECT 'messages', due_at, false FROM letters
        WHERE due_at <= ${now} AND (SELECT failing_since IS NULL FROM channels WHERE id = channel_id) ${oldest})
    ) AS work (queue, at, overdue) USING (queue)
    GROUP BY queue ORDER BY queue`
}
