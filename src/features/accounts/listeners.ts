import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'

/*
 * The one definition of who is listening, as SQL for a game's commit, the outbox relay, the feed and `unreachableSeats`.
 */

/** There is one for every move, so a webhook must ask for it by name, and it is stored only if one does. */
export const MOVE_MADE = 'move.made'

/** A condition on a row with a `user_id`. OFFSET keeps the planner from reading all users to check a few. */
export function ownerInGoodStanding(sql: Sql | TransactionSql, and: Fragment = sql``): Fragment {
  return sql`EXISTS (
    SELECT FROM users WHERE users.id = user_id AND deleted_at IS NULL AND suspended_at IS NULL ${and} OFFSET 0)`
}

/** A condition on `webhooks`. One for all games needs an owner who is still an admin, or else no owner. */
export function webhookListens(sql: Sql | TransactionSql): Fragment {
  return sql`(disabled_at IS NULL
    AND (user_id IS NULL OR ${ownerInGoodStanding(sql, sql`AND (is_admin OR NOT all_games)`)}))`
}

/** A condition on `webhooks`: it listens, and its filter lets this type through. */
export function webhookListensTo(sql: Sql | TransactionSql, type: Fragment): Fragment {
  return sql`((${type} = ANY (events) OR coalesce(events, '{}') = '{}' AND ${type} <> ${MOVE_MADE})
    AND ${webhookListens(sql)})`
}

/** A condition on `webhooks`: moves must be stored for it, or for its owner's feed while it is off. */
export function webhookFollowsMoves(sql: Sql | TransactionSql): Fragment {
  return sql`(${MOVE_MADE}::text = ANY (events)
    AND CASE WHEN all_games THEN ${webhookListens(sql)} ELSE ${ownerInGoodStanding(sql)} END)`
}

/** Whether a webhook is an app's that may be told of this user: they have connected it, and nobody is suspended. */
export function appIsConnected(sql: Sql | TransactionSql, userId: Fragment, and: Fragment = sql``): Fragment {
  return sql`webhooks.app_id = ANY (ARRAY(
    SELECT apps.id FROM grants JOIN apps ON apps.id = grants.app_id JOIN users AS owners ON owners.id = apps.owner_id
    WHERE grants.user_id = ${userId} AND refresh_hash IS NOT NULL AND owners.suspended_at IS NULL
      AND ${ownerInGoodStanding(sql)} ${and}))`
}

/** A condition on `webhooks`: it is a connected app's, and moves must be stored for it, or for the feed while it is off. */
export function appFollowsMoves(sql: Sql | TransactionSql, userId: Fragment): Fragment {
  return sql`(${appIsConnected(sql, userId)} AND ${MOVE_MADE}::text = ANY (events))`
}

/**
 * Whether an account's feed is written: it has a webhook, on or off, or a token that is not a sign-in. An app's
 * token counts while it can be refreshed.
 */
export function keepsFeed(sql: Sql, userId: Fragment, now: Fragment): Fragment {
  return sql`(
    EXISTS (SELECT FROM webhooks WHERE user_id = ${userId} AND ${ownerInGoodStanding(sql)} OFFSET 0)
    OR EXISTS (
      SELECT FROM tokens WHERE user_id = ${userId} AND NOT 'ACCOUNT' = ANY (scopes) AND ${ownerInGoodStanding(sql)}
        AND coalesce((SELECT expires_at FROM grants WHERE id = grant_id), expires_at, 'infinity') > ${now}
      OFFSET 0))`
}

/** Whether an account's feed has had entries and is not marked as stopped, so that it must not miss one unmarked. */
export function feedIsRunning(sql: Sql, userId: Fragment): Fragment {
  return sql`EXISTS (SELECT FROM feeds WHERE user_id = ${userId} AND stopped_number IS NULL OFFSET 0)`
}

/** A condition on `channels`. A push channel loses each device with the token that added it, and may have none left. */
export function channelListens(sql: Sql): Fragment {
  return sql`(disabled_at IS NULL AND verified_at IS NOT NULL AND ${ownerInGoodStanding(sql)}
    AND (channels.kind <> 'PUSH' OR EXISTS (SELECT FROM push_devices WHERE channel_id = channels.id OFFSET 0)))`
}

/** A notice's `Recipient` as JSON, in SQL that reads `users`. */
export const RECIPIENT_AS_JSON = `json_build_object('id', id, 'name', name, 'isBot', is_bot, 'language', language)`
