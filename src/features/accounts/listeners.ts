import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'

/*
 * The one definition of who is listening, as SQL for the commit of a game, the outbox relay and `unreachableSeats`.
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

/** A condition on `channels`. A push channel loses each device with the token that added it, and may have none left. */
export function channelListens(sql: Sql): Fragment {
  return sql`(disabled_at IS NULL AND verified_at IS NOT NULL AND ${ownerInGoodStanding(sql)}
    AND (channels.kind <> 'PUSH' OR EXISTS (SELECT FROM push_devices WHERE channel_id = channels.id OFFSET 0)))`
}
