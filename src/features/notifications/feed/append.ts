import type { Fragment } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'

/** The entry that stands where notices were missed, because the account had no webhook or token then. */
export const FEED_STOPPED = 'feed.stopped'

export interface NewEntry {
  readonly id: string
  /** The feed's owner. */
  readonly to: string
  readonly type: string
  readonly body: string
}

/** A SELECT of those accounts that still exist, as `user_id`. None of them can be erased before the commit. */
export function lockFeedOwners(sql: Sql, userIds: readonly string[]): Fragment {
  return sql`
    SELECT id AS user_id FROM users WHERE id = ANY (${[...new Set(userIds)]}::uuid[]) AND deleted_at IS NULL
    ORDER BY id FOR KEY SHARE`
}

/**
 * The end of a `WITH` statement that appends the rows of `source` (user_id, id, type, body) in the order of their `n`.
 * A feed's row stays locked from taking numbers until the commit, so no entry can appear behind a reader's cursor.
 */
export function appendEntries(sql: Sql, source: Fragment, now: Date): Fragment {
  return sql`
    counted AS (
      INSERT INTO feeds (user_id, last_number, stopped_number)
      SELECT user_id, count(*), CASE WHEN bool_and(type = ${FEED_STOPPED}) THEN 1 END
      FROM ${source} GROUP BY user_id ORDER BY user_id
      ON CONFLICT (user_id) DO UPDATE SET last_number = feeds.last_number + excluded.last_number,
        stopped_number = CASE WHEN excluded.stopped_number IS NOT NULL
          THEN coalesce(feeds.stopped_number, feeds.last_number + 1) END
      RETURNING user_id, last_number
    )
    INSERT INTO feed_entries (user_id, number, id, type, body, created_at)
    SELECT user_id, last_number + 1 - row_number() OVER (PARTITION BY user_id ORDER BY n DESC), id, type, body,
      ${now}::timestamptz
    FROM ${source} JOIN counted USING (user_id)`
}
