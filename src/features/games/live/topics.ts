import type { Topic } from '../../../infra/pubsub/pubsub.js'
import type { Stamp } from '../../../infra/pubsub/stamps.js'

const versionOfGame: Stamp = (sql, id) => sql`SELECT version FROM games WHERE id = ${id}`

const versionsOfGames: Stamp = (sql, id) => sql`
  SELECT count(*) || ' ' || sum(version) FROM seats JOIN games ON games.id = game_id WHERE user_id = ${id}`

/** Any change to a game. */
export function gameTopic(id: string): Topic {
  return { name: id, row: { id, stampOf: versionOfGame } }
}

/** Any change to a game in which this user has a seat. */
export function playerTopic(id: string): Topic {
  return { name: id, row: { id, stampOf: versionsOfGames } }
}
