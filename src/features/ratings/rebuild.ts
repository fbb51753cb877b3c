import { required } from '../../rules/engine/state.js'
import type { Games } from '../games/games.js'
import { afterGame } from './rate.js'
import { type RatedGame, replaceRatings } from './rated-games.js'
import type { RatingRecord } from './store.js'

/** Rates all settled games again. Those that are not yet settled are left to the workers. */
export async function rebuildRatings({ db, titles }: Games): Promise<void> {
  for (const { id } of titles) await replaceRatings(db.sql, id, rateAll)
}

async function rateAll(batches: AsyncIterable<RatedGame[]>): Promise<RatingRecord[]> {
  const ratings = new Map<string, RatingRecord>()
  for await (const games of batches) for (const game of games) rateAgain(ratings, game)
  return [...ratings.values()]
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
