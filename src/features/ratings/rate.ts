import { ordinal, rate, rating } from 'openskill'
import type { TransactionSql } from 'postgres'
import { required } from '../../rules/engine/state.js'
import { type Game, seatAt } from '../games/game.js'
import { isRatedInSql } from '../games/rated.js'
import { type Rated, type RatingRecord, readRecords, writeRated } from './store.js'

/** A rating is provisional until it rests on this many games, against this many different people. */
const MIN_GAMES = 5
const MIN_RIVALS = 3

export interface Placing {
  readonly userId: string
  readonly place: number
}

/** Counts a finished game towards ratings, if it is rated. */
export async function rateGame(tx: TransactionSql, { record, match }: Game): Promise<void> {
  // The database is asked, since the game may have been annulled after it was loaded.
  const rated = await tx`SELECT FROM games WHERE id = ${record.id} AND ${isRatedInSql(tx)}`
  if (rated.count === 0) return
  const placings = required(match?.state.result, 'result').standings.map(({ seat, place }) => ({
    userId: required(seatAt(record, seat).user, 'person').id,
    place,
  }))
  const userIds = placings.map(({ userId }) => userId)
  const earlier = await readRecords(tx, record.title, userIds)
  await writeRated(tx, record.title, afterGame(record.id, placings, earlier))
}

export function afterGame(
  gameId: string,
  placings: readonly Placing[],
  earlier: readonly RatingRecord[],
): Rated {
  const players = placings.map(({ userId, place }) => ({
    place,
    ...(earlier.find((each) => each.userId === userId) ?? newcomer(userId)),
  }))
  const teams = rate(
    players.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank: players.map(({ place }) => place) },
  )
  const ratings = players.map(({ userId, place, ...before }, each) => {
    const skill = required(teams[each]?.[0], 'rating')
    const others = players.map((player) => player.userId).filter((id) => id !== userId)
    // Sorted, so that the same rivals are kept in whatever order the games are rated.
    const rivals = [...new Set([...before.rivals, ...others])].sort().slice(0, MIN_RIVALS)
    const [games, wins] = [before.games + 1, before.wins + Number(place === 1)]
    const provisional = games < MIN_GAMES || rivals.length < MIN_RIVALS
    return { userId, ...skill, score: ordinal(skill), games, wins, rivals, provisional }
  })
  const changes = ratings.map(({ userId, score, provisional }, each) => ({
    gameId,
    userId,
    before: required(players[each], 'player').score,
    after: score,
    provisional,
  }))
  return { ratings, changes }
}

function newcomer(userId: string): RatingRecord {
  const skill = rating()
  return { userId, ...skill, score: ordinal(skill), games: 0, wins: 0, rivals: [], provisional: true }
}
