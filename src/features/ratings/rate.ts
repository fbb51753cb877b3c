import { ordinal, rate, rating } from 'openskill'
import { required } from '../../rules/engine/state.js'
import { type RatingRecord, settleGame } from './store.js'
import { type Game, seatAt } from '../games/game.js'
import type { Games } from '../games/games.js'

export interface Placing {
  readonly userId: string
  readonly place: number
}

/** Lets a finished game count towards its players' ratings. However often it is called, the game counts once. */
export async function settleRatings({ db }: Games, { record, match }: Game): Promise<void> {
  const { standings } = required(match?.state.result, 'result')
  const people = standings.flatMap(({ seat, place }) => {
    const { user } = seatAt(record, seat)
    return user ? [{ userId: user.id, place }] : []
  })
  const rated = people.length === record.seatCount ? people : []
  const userIds = rated.map(({ userId }) => userId)
  await settleGame(db.sql, record, userIds, (earlier) => afterGame(rated, earlier))
}

export function afterGame(placings: readonly Placing[], earlier: readonly RatingRecord[]): RatingRecord[] {
  const players = placings.map(({ userId, place }) => ({
    userId,
    place,
    ...(earlier.find((each) => each.userId === userId) ?? { ...rating(), games: 0, wins: 0 }),
  }))
  const teams = rate(
    players.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: players.map(({ place }) => place) },
  )
  return players.map(({ userId, place, games, wins }, each) => {
    const skill = required(teams[each]?.[0], 'rating')
    return { userId, ...skill, score: ordinal(skill), games: games + 1, wins: wins + Number(place === 1) }
  })
}
