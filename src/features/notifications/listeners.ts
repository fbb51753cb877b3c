import type { ChannelKind } from '../../infra/database/database.js'
import { column, loader } from '../../infra/database/loader.js'
import type { NotificationKind, Recipient } from '../../operations/notice.js'
import { appIsConnected, channelListens, RECIPIENT_AS_JSON, webhookListensTo } from '../accounts/listeners.js'
import { HIDDEN_FROM_APPS } from './notices.js'

/** A notice as far as it decides who is told: one user, or else every player of a game. */
export interface Addressing {
  readonly userId: string | null
  readonly gameId: string | null
  readonly type: string
  readonly kind: NotificationKind | null
}

/** A webhook or a channel. */
export interface Listener {
  readonly id: string
  /** For an app's webhook, the user whom it is told of. */
  readonly ownerId: string | null
  readonly isAppWebhook: boolean
  /** Null for a webhook. */
  readonly channel: ChannelKind | null
  /** Whose view of the game a webhook gets. Null for an operator's, which may be told only what is public. */
  readonly recipient: Recipient | null
}

/** The webhooks and channels that want a notice, operators' and apps' webhooks included. */
export const readListeners = loader<Addressing, Listener>((sql, notices) => {
  const wantsType = webhookListensTo(sql, sql`type`)
  return sql`
    WITH notice AS (
      SELECT * FROM unnest(${column(sql, notices, 'userId', 'uuid')}, ${column(sql, notices, 'gameId', 'uuid')},
          ${column(sql, notices, 'type', 'text')}, ${column(sql, notices, 'kind', 'text')})
        WITH ORDINALITY AS notice (addressee, game_id, type, notice_kind, n)
    ), addressed AS (
      SELECT n, type, notice_kind, coalesce(addressee, user_id) AS user_id FROM notice LEFT JOIN seats USING (game_id)
    )
    SELECT n, id, user_id AS "ownerId", false AS "isAppWebhook", NULL::channel_kind AS channel,
      (SELECT ${sql.unsafe(RECIPIENT_AS_JSON)} FROM users WHERE id = user_id) AS recipient
    FROM addressed JOIN webhooks USING (user_id) WHERE NOT all_games AND ${wantsType}
    UNION ALL
    SELECT n, id, player, true, NULL,
      (SELECT ${sql.unsafe(RECIPIENT_AS_JSON)} FROM users WHERE id = player)
    FROM (SELECT n, type, user_id AS player FROM addressed) AS told,
      LATERAL (SELECT id FROM webhooks WHERE ${appIsConnected(sql, sql`player`)} AND ${wantsType} OFFSET 0) AS webhook
    WHERE type <> ALL (${HIDDEN_FROM_APPS}::text[])
    UNION ALL
    SELECT n, id, user_id, false, NULL, NULL FROM notice, webhooks WHERE all_games AND ${wantsType}
    UNION ALL
    SELECT n, id, user_id, false, kind, NULL FROM addressed JOIN channels USING (user_id)
    WHERE notice_kind IS NOT NULL AND notice_kind <> ALL (coalesce(muted, '{}')) AND ${channelListens(sql)}`
})
