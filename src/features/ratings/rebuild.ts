import type { Sql } from '../../infra/database/connect.js'
import { required } from '../../rules/engine/state.js'
import type { Games } from '../games/games.js'
import { afterGame } from './rate.js'
import { type RatedGame, replaceRatings } from './rated-games.js'
import type { ChangeRecord, Rated, RatingRecord } from './store.js'

export async function rebuildRatings({ db, titles }: Games): Promise<void> {
  for (const { id } of titles) await rateTitleAgain(db.sql, id)
}

/** Rates all of a title's settled games again. Those that are not yet settled are left to the workers. */
export function rateTitleAgain(sql: Sql, title: string): Promise<void> {
  return replaceRatings(sql, title, rateAll)
}

async function rateAll(batches: AsyncIterable<RatedGame[]>): Promise<Rated> {
  const ratings = new Map<string, RatingRecord>()
  const changes: ChangeRecord[] = []
  for await (const games of batches) {
    for (const game of games) {
      const rated = rateAgain(ratings, game)
      for (const rating of rated.ratings) ratings.set(rating.userId, rating)
      changes.push(...rated.changes)
    }
  }
  return { ratings: [...ratings.values()], changes }
}

function rateAgain(ratings: ReadonlyMap<string, RatingRecord>, { id, players, standings }: RatedGame): Rated {
  if (!standings) return { ratings: [], changes: [] }
  const placings = standings.map(({ seat, place }) => ({
    userId: required(players[seat], 'seat').userId,
    place,
  }))
  // A rating is deleted with its user, whose later games were rated as a newcomer's.
  const earlier = players.flatMap(({ userId, gone }) => (gone ? [] : (ratings.get(userId) ?? [])))
  return afterGame(id, placings, earlier)
}
