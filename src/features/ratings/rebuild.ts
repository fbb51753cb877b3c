import { required } from '../../rules/engine/state.js'
import type { Sql } from '../../infra/database/connect.js'
import { type RatedGame, replaceRatings } from './rated-games.js'
import type { RatingRecord } from './store.js'
import { afterGame } from './rate.js'

/** Rates a title's settled games again. Those that are not yet settled are left to the workers. */
export function rebuildRatings(sql: Sql, title: string): Promise<void> {
  return replaceRatings(sql, title, async (batches) => {
    const ratings = new Map<string, RatingRecord>()
    for await (const games of batches) for (const game of games) rateAgain(ratings, game)
    return [...ratings.values()]
  })
}

function rateAgain(ratings: Map<string, RatingRecord>, { players, standings }: RatedGame): void {
  if (!standings) return
  const placings = standings.map(({ seat, place }) => ({
    userId: required(players[seat], 'seat').userId,
    place,
  }))
  // A rating is deleted with its user, whose later games were rated as a newcomer's.
  const earlier = players.flatMap(({ userId, gone }) => (gone ? [] : (ratings.get(userId) ?? [])))
  for (const rating of afterGame(placings, earlier)) ratings.set(rating.userId, rating)
}
