import { list, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { game } from '../games/read.js'
import { readReach } from './reach-store.js'

export const unreachableSeats = defineOperation({
  description:
    'Lists the people whom nothing would tell of their turn. Empty for a spectator, and after the end.',
  scope: 'NONE',
  route: 'GET /games/{id}/unreachable-seats',
  parent: game,
  output: list(whole('A seat.'), 'Their seats.'),
  async run({ db }, _, { mySeat, over, seats }) {
    if (mySeat === null || over) return []
    const people = seats.flatMap(({ index, user }) => (user ? { index, id: user.id } : []))
    const reach = await Promise.all(people.map(({ id }) => readReach(db.sql, id)))
    return people.filter((_, place) => !reach[place]?.[0]?.reached).map(({ index }) => index)
  },
})
