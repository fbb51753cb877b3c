import type { Sql } from '../../../infra/database/connect.js'
import { column, loader } from '../../../infra/database/loader.js'
import { MAX_CLAIMED } from '../../../infra/queue/claims.js'
import { keepsFeed } from '../../accounts/listeners.js'

/** A page ends with the entry that takes it past this. */
export const MAX_PAGE_BYTES = 1_000_000

interface Wanted {
  readonly userId: string
  readonly after: number
  readonly count: number
  /** 1 to read from the oldest, -1 from the latest. */
  readonly direction: 1 | -1
  readonly now: string
}

export interface StoredEntry {
  readonly number: number
  readonly id: string
  readonly type: string
  /** Null for an entry beyond the page, which is read to show that there are more. */
  readonly body: string | null
}

export interface StoredFeed {
  readonly lastNumber: number
  readonly prunedNumber: number
  /** The id of the entry numbered `after`, if it is still there. */
  readonly idAtCursor: string | null
  /** In the direction of reading. */
  readonly entries: StoredEntry[]
}

/**
 * A feed's counters and entries, from one snapshot; nothing if it has never had an entry. All the subscriptions that
 * wake together share the statement. A final `feed.stopped` is shown only once the account keeps a feed again.
 */
export const readStoredFeed = loader<Wanted, StoredFeed>((sql, wanted) => {
  const inRange = sql`
    SELECT number, id, type, body FROM feed_entries
    WHERE user_id = owner_id AND number > greatest(after, pruned_number) AND number <= shown_number`
  return sql`
    SELECT n, last_number AS "lastNumber", pruned_number AS "prunedNumber",
      (SELECT id FROM feed_entries WHERE user_id = owner_id AND number = after) AS "idAtCursor",
      CASE WHEN shown_number <= after THEN '[]' ELSE (
        SELECT coalesce(json_agg(entry ORDER BY number * direction), '[]') FROM (
          SELECT number, id, type, CASE WHEN row_number() OVER so_far <= wanted.count
            AND sum(octet_length(body)) OVER so_far - octet_length(body) < ${MAX_PAGE_BYTES} THEN body END AS body
          FROM (
            (${inRange} AND direction = 1 ORDER BY number LIMIT wanted.count + 1)
            UNION ALL (${inRange} AND direction = -1 ORDER BY number DESC LIMIT wanted.count + 1)
          ) AS found WINDOW so_far AS (ORDER BY number * direction)
        ) AS entry
      ) END AS entries
    FROM unnest(${column(sql, wanted, 'userId', 'uuid')}, ${column(sql, wanted, 'after', 'int')},
        ${column(sql, wanted, 'count', 'int')}, ${column(sql, wanted, 'direction', 'int')},
        ${column(sql, wanted, 'now', 'text')}) WITH ORDINALITY AS wanted (owner_id, after, count, direction, now, n),
      LATERAL (
        SELECT last_number, pruned_number,
          CASE WHEN stopped_number IS NULL OR ${keepsFeed(sql, sql`owner_id`, sql`wanted.now::timestamptz`)}
            THEN last_number ELSE stopped_number - 1 END AS shown_number
        FROM feeds WHERE user_id = owner_id OFFSET 0
      ) AS feed`
})

/** Deletes a batch of the entries that were made before a moment, and gives its size. */
export async function pruneEntries(sql: Sql, before: Date): Promise<number> {
  // Feeds are locked in the order that the relay takes them.
  const [batch] = await sql<{ size: number }[]>`
    WITH old AS MATERIALIZED (
      SELECT user_id, number FROM feed_entries WHERE created_at < ${before}
      ORDER BY created_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    ), deleted AS (
      DELETE FROM feed_entries USING old WHERE (feed_entries.user_id, feed_entries.number) = (old.user_id, old.number)
    ), marked AS (
      UPDATE feeds SET pruned_number = greatest(pruned_number, (SELECT max(number) FROM old WHERE user_id = feeds.user_id))
      WHERE user_id = ANY (ARRAY(
        SELECT user_id FROM feeds WHERE user_id = ANY (ARRAY(SELECT user_id FROM old)) ORDER BY user_id FOR NO KEY UPDATE))
    )
    SELECT count(*)::int AS size FROM old`
  return batch?.size ?? 0
}
