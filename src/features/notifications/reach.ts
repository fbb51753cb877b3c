import type { Seat } from '../../rules/engine/state.js'
import type { GameView } from '../games/views/game.js'
import type { Courier } from './courier.js'
import { readReach } from './reach-store.js'

/** The people whom no working channel or webhook would tell of their turn. Only their fellow players may know. */
export async function unreachableSeats({ db }: Courier, game: GameView): Promise<Seat[]> {
  if (game.mySeat === null || game.over) return []
  const people = game.seats.flatMap(({ index, user }) => (user ? { index, id: user.id } : []))
  const reach = await Promise.all(people.map(({ id }) => readReach(db.sql, id)))
  return people.filter((_, place) => !reach[place]?.[0]?.reached).map(({ index }) => index)
}
