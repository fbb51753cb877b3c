import { column, loader } from '../../../infra/database/loader.js'
import type { Recipient } from '../../../operations/notice.js'
import {
  appFollowsMoves,
  feedIsRunning,
  keepsFeed,
  MOVE_MADE,
  RECIPIENT_AS_JSON,
  webhookFollowsMoves,
} from '../../accounts/listeners.js'
import type { Addressing } from '../listeners.js'

export interface FeedOwner {
  readonly recipient: Recipient
  /** False if the account has lost its last webhook or token, and its feed does not say so yet. */
  readonly isKept: boolean
}

/** The accounts whose feeds a notice concerns. A feed has moves only if its owner's or their app's webhook asks. */
export const readFeedOwners = loader<Omit<Addressing, 'kind'> & { readonly now: string }, FeedOwner>(
  (sql, notices) => sql`
    WITH addressed AS MATERIALIZED (
      SELECT n, type, coalesce(addressee, seats.user_id) AS owner_id,
        ${keepsFeed(sql, sql`coalesce(addressee, seats.user_id)`, sql`notice.now::timestamptz`)} AS is_kept
      FROM unnest(${column(sql, notices, 'userId', 'uuid')}, ${column(sql, notices, 'gameId', 'uuid')},
          ${column(sql, notices, 'type', 'text')}, ${column(sql, notices, 'now', 'text')})
        WITH ORDINALITY AS notice (addressee, game_id, type, now, n) LEFT JOIN seats USING (game_id)
    )
    SELECT n, is_kept AS "isKept",
      (SELECT ${sql.unsafe(RECIPIENT_AS_JSON)} FROM users WHERE id = owner_id) AS recipient
    FROM addressed
    WHERE (is_kept OR ${feedIsRunning(sql, sql`owner_id`)}) AND (type <> ${MOVE_MADE} OR EXISTS (
      SELECT FROM webhooks WHERE user_id = owner_id AND NOT all_games AND ${webhookFollowsMoves(sql)} OFFSET 0
    ) OR EXISTS (SELECT FROM webhooks WHERE ${appFollowsMoves(sql, sql`addressed.owner_id`)} OFFSET 0))`,
)
