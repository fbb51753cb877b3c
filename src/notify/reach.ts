import type { Seat } from '../engine/state.js'
import type { GameView } from '../games/views/game.js'
import type { Courier } from './courier.js'

/** The people whom no working channel or webhook would tell of their turn. Only their fellow players may know. */
export async function unreachableSeats({ db }: Courier, game: GameView): Promise<Seat[]> {
  if (game.seat === null || game.over) return []
  const people = game.now.seats.flatMap(({ index, user }) => (user ? { index, id: user.id } : []))
  const channel = { disabledAt: null, verifiedAt: { not: null }, NOT: { muted: { has: 'TURN' } } }
  const webhook = { disabledAt: null, OR: [{ events: { isEmpty: true } }, { events: { has: 'turn.due' } }] }
  const reached = await db.prisma.user.findMany({
    where: {
      id: { in: people.map(({ id }) => id) },
      OR: [{ channels: { some: channel } }, { webhooks: { some: webhook } }],
    },
    select: { id: true },
  })
  return people.filter(({ id }) => !reached.some((user) => user.id === id)).map(({ index }) => index)
}
