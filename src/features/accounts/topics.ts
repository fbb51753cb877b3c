import type { Topic } from '../../infra/pubsub/pubsub.js'
import type { Stamp } from '../../infra/pubsub/stamps.js'
import { appIsSuspended } from './token-holder.js'

const standingOfToken: Stamp = (sql, id) => sql`
  SELECT (expires_at, suspended_at, deleted_at, ${appIsSuspended(sql)})
  FROM tokens JOIN users ON users.id = user_id WHERE tokens.id = ${id}`

/** A change to a user or to any of their tokens. The bare id is the topic of their games. */
export function accountTopic(userId: string): Topic {
  return { name: `@${userId}` }
}

/** Nothing is published on it: the fallback poll finds the change. */
export function tokenTopic(id: string): Topic {
  return { name: `token:${id}`, row: { id, stampOf: standingOfToken } }
}
