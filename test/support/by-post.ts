import { GAME } from './client.js'

/* What tests of games by post share. */

export const HOUR = 3600
export const DAY = 24 * HOUR

export const ORDERS = `myOrders { preset maxTurns turnsLeft stopBeforeRoll
  queue { build offer { to } } lapsed { reason text errand { build } } }`

export function setOrders(player, table, orders: object) {
  return player.mutate('setOrders', { gameId: table.id, ...orders }, `${GAME} ${ORDERS}`)
}

export function carryOn(player, table) {
  return player.mutate('carryOn', { gameId: table.id }, `${GAME} ${ORDERS}`)
}

/** The log, with the round that each move was made in. */
export async function logOf(server, table) {
  const moves =
    await server.sql`SELECT seq, seat, source, action, events FROM moves WHERE game_id = ${table.id} ORDER BY seq`
  let round = 0
  return moves.map(({ seq, seat, source, action, events }) => {
    const move = { seq, seat, source, kind: action?.kind, action, round, events }
    round = events.findLast(({ type }) => type === 'turnStarted')?.round ?? round
    return move
  })
}

/** Lets time pass with the workers running. */
export async function pass(server, seconds: number) {
  server.advance(seconds)
  await server.work()
}

/** Seconds from now to a decision's deadline. */
export function timeTo(server, { deadline }) {
  return (Date.parse(deadline) - server.clock().getTime()) / 1000
}

/** The titles of a server on which Manager starts with these deeds, by cell. */
export function dealing(manager, owners: Record<number, number>) {
  const setUp = (table) => {
    manager.setUp(table)
    table.emit(
      manager.events.find(({ type }) => type === 'paid'),
      { from: 'bank', to: 0, amount: 100_000, currency: 'main', reason: 'setup' },
    )
    for (const [cell, seat] of Object.entries(owners)) {
      table.emit(
        manager.events.find(({ type }) => type === 'bought'),
        { seat, cell: Number(cell), price: 0 },
      )
    }
  }
  return { titles: [{ ...manager, setUp }] }
}

/** Plays defaults until it is this seat's turn to roll. */
export function untilTurnOf(table, seat: number) {
  return table.playUntil(({ decisions: [first] }) => first.seat === seat && first.kind === 'turn')
}

export const offerOf = (to: number, cell: number, cash: number) => ({
  to,
  give: { items: [`cell-${cell}`] },
  take: { cash },
})
