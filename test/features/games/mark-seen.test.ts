import { expect, it } from 'vitest'
import { carryOn, ORDERS, pass, setOrders } from '../../support/by-post.js'
import { GAME } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const FIELDS = `${GAME} ${ORDERS} seenSeq seats { standIn }`
const markSeen = (player, { id }, seq) => player.mutate('markSeen', { gameId: id, seq }, FIELDS)
const TERMS = { manager: { edition: 'ODESSA' }, bots: 1, seats: 2 }

it('renews the turns of orders, and leaves the waiting decision to the player', async () => {
  const player = await server.register()
  const game = await player.create(TERMS)
  const stopped = await setOrders(player, game, { preset: 'LIMITS', maxTurns: 1 })
  expect(stopped).toMatchObject({ myOrders: { turnsLeft: 0 }, decisions: [{ seat: 0 }] })

  const seen = await markSeen(player, game, stopped.seq)
  expect(seen).toMatchObject({ seq: stopped.seq, seenSeq: stopped.seq, myOrders: { turnsLeft: 1 } })
  await player.mutate('sendMessage', { gameId: game.id, text: 'Hello' }, 'id')
  await pass(server, 60)
  expect(await markSeen(player, game, 1)).toMatchObject({ seq: stopped.seq, seenSeq: stopped.seq })
  expect((await carryOn(player, game)).seq).toBeGreaterThan(stopped.seq)
})

it('does not send a stand-in away', async () => {
  const table = await server.table(2)
  await server.sql`UPDATE seats SET expiries = 3 WHERE game_id = ${table.id} AND index = 0`
  await server.sql`UPDATE games SET version = version + 1 WHERE id = ${table.id}`
  expect((await markSeen(table.players[0], table, 1)).seats[0].standIn).toBe(true)
})

it('refuses a move that has not been made', async () => {
  const table = await server.table(2)
  await expect(markSeen(table.players[0], table, 2)).rejects.toMatchObject({ reason: 'MOVE_NOT_YET_MADE' })
})
