import type { Topic } from '../../../infra/pubsub/pubsub.js'
import type { Stamp } from '../../../infra/pubsub/stamps.js'

const lastEntry: Stamp = (sql, id) => sql`SELECT last_number FROM feeds WHERE user_id = ${id}`

/** Apart from the user's own topic, which every move in their games wakes. Without hyphens, a batch fits a payload. */
export function feedTopic(userId: string): Topic {
  return { name: `feed:${userId.replaceAll('-', '')}`, row: { id: userId, stampOf: lastEntry } }
}
