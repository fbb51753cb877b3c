import { ordinal, rate, rating } from 'openskill'
import type { TransactionSql } from 'postgres'
import { required } from '../../rules/engine/state.js'
import { type Game, seatAt } from '../games/game.js'
import { type RatingRecord, updateRatings } from './store.js'

export interface Placing {
  readonly userId: string
  readonly place: number
}

/** Counts a finished game towards ratings, unless it changed figures, a bot had a seat or a seat was handed over. */
export async function rateGame(tx: TransactionSql, { record, match }: Game): Promise<void> {
  if (record.options.figures) return
  const { standings } = required(match?.state.result, 'result')
  const people = standings.flatMap(({ seat, place }) => {
    const { user } = seatAt(record, seat)
    return user ? [{ userId: user.id, place }] : []
  })
  if (people.length < record.seatCount || record.seats.some(({ handedOver }) => handedOver)) return
  const userIds = people.map(({ userId }) => userId)
  await updateRatings(tx, record.title, userIds, (earlier) => afterGame(people, earlier))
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
