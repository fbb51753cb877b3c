import type { Sql } from '../../infra/database/connect.js'
import type { ChannelKind } from '../../infra/database/database.js'
import { column } from '../../infra/database/loader.js'
import type { User } from '../../operations/caller.js'
import type { Language } from '../../rules/engine/text.js'

/** Whom a notice is for: one user, or else everyone at a game's table. */
export interface Addressee {
  readonly userId: string | null
  readonly gameId: string | null
}

export interface ListeningWebhook {
  readonly id: string
  readonly events: readonly string[]
  /** Null for an operator's, which hears of every game as a spectator. */
  readonly reader: (User & { readonly language: Language }) | null
}

export interface ListeningChannel {
  readonly id: string
  readonly kind: ChannelKind
  readonly muted: readonly string[]
}

export interface Listeners {
  readonly webhooks: ListeningWebhook[]
  readonly channels: ListeningChannel[]
}

interface Row {
  /** The addressee's place, from 1; null for all of them. */
  n: number | null
  webhook: ListeningWebhook | null
  channel: ListeningChannel | null
}

/** The working webhooks and channels of each addressee, operators' webhooks included, in one statement. */
export async function readListeners(sql: Sql, addressees: readonly Addressee[]): Promise<Listeners[]> {
  const rows = await sql<Row[]>`
    WITH addressed AS (
      SELECT n::int, coalesce(addressee.user_id, seats.user_id) AS user_id
      FROM unnest(${column(sql, addressees, 'userId', 'uuid')}, ${column(sql, addressees, 'gameId', 'uuid')})
        WITH ORDINALITY AS addressee (user_id, game_id, n) LEFT JOIN seats USING (game_id)
    ), in_good_standing AS NOT MATERIALIZED (
      SELECT id AS user_id, name, language, is_admin FROM users WHERE deleted_at IS NULL AND suspended_at IS NULL
    )
    SELECT n, NULL::json AS channel, json_build_object('id', id, 'events', coalesce(events, '{}'),
      'reader', json_build_object('id', user_id, 'name', name, 'language', language)) AS webhook
    FROM addressed JOIN webhooks USING (user_id) JOIN in_good_standing USING (user_id)
    WHERE disabled_at IS NULL AND NOT all_games
    UNION ALL
    SELECT NULL, NULL, json_build_object('id', id, 'events', coalesce(events, '{}'), 'reader', NULL)
    FROM webhooks LEFT JOIN in_good_standing USING (user_id)
    WHERE disabled_at IS NULL AND all_games AND (user_id IS NULL OR is_admin)
    UNION ALL
    SELECT n, json_build_object('id', id, 'kind', kind, 'muted', coalesce(muted, '{}')), NULL
    FROM addressed JOIN channels USING (user_id) JOIN in_good_standing USING (user_id)
    WHERE disabled_at IS NULL AND verified_at IS NOT NULL`

  const listeners = addressees.map((): Listeners => ({ webhooks: [], channels: [] }))
  for (const { n, webhook, channel } of rows) {
    for (const each of n === null ? listeners : listeners.slice(n - 1, n)) {
      if (webhook) each.webhooks.push(webhook)
      if (channel) each.channels.push(channel)
    }
  }
  return listeners
}
