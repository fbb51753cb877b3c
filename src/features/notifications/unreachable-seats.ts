import { list, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { game } from '../games/read.js'
import { readListeners } from './listeners.js'

export const unreachableSeats = defineOperation({
  description:
    'Lists the people whom nothing would tell of their turn. Empty for a spectator, and after the end.',
  scope: 'NONE',
  route: 'GET /games/{id}/unreachable-seats',
  parent: game,
  output: list(whole('A seat.'), 'Their seats.'),
  async run({ db }, _, { mySeat, over, seats }) {
    if (mySeat === null || over) return []
    const unreachable = await Promise.all(
      seats.map(async ({ index, user }) => {
        // A bot account's program asks for its turns.
        if (!user || user.isBot) return []
        const turn = { userId: user.id, gameId: null, type: 'turn.due', kind: 'TURN' } as const
        const listeners = await readListeners(db.sql, turn)
        return listeners.some(({ ownerId }) => ownerId === user.id) ? [] : [index]
      }),
    )
    return unreachable.flat()
  },
})
