import { expect, it } from 'vitest'
import { rebuild } from '../../../src/features/games/rebuild/rebuild.js'
import { carryOn, DAY, dealing, ORDERS, setOrders } from '../../support/by-post.js'
import { atAuction, GAME, refusal } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { playToRound } from '../../support/rated.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'
import { answer, dealsOf, PLOTS, propose, reread, sale, tableOfThree } from '../deals/support.js'

const server = await testServer({ ...dealing(manager, PLOTS), env: { MAKLER_RATE_LIMIT: 'off' } })
const offer = async (player, { id }, seat) =>
  (await player.mutate('offerSeat', { gameId: id, seat }, 'code')).code
const take = (player, code) =>
  player.mutate('takeSeat', { code }, `${GAME} ${ORDERS} seats { standIn handedOver }`)

async function giveStandIn({ id }, seat) {
  await server.sql`UPDATE seats SET expiries = 3 WHERE game_id = ${id} AND index = ${seat}`
  await server.sql`UPDATE games SET version = version + 1 WHERE id = ${id}`
}

it('gives the seat to one newcomer, with fresh orders, and tells everyone', async () => {
  const { table, first, second, third } = await tableOfThree(server)
  const [newcomer, late] = await server.people(2)
  for (const each of [...table.players, newcomer]) await each.subscribe('https://bot.example/seats')
  await setOrders(first, table, { maxTurns: 7 })
  const { deadline } = await table.due()
  const code = await offer(first, table, first.seat)
  expect(await rest(server.nobody, `GET /v1/seat-offers/${code}`)).toMatchObject({
    gameId: table.id,
    seat: first.seat,
  })
  await expect(take(second, code)).rejects.toMatchObject({ reason: 'ALREADY_SEATED' })

  const game = await take(newcomer, ` ${code}\n`)
  expect(game).toMatchObject({
    mySeat: first.seat,
    myOrders: { maxTurns: 3 },
    decisions: [{ seat: first.seat, deadline }],
  })
  expect(game.seats[first.seat]).toMatchObject({ user: { name: newcomer.user.name }, handedOver: true })
  expect([await refusal(take(late, code)), await refusal(first.game(table.id))]).toEqual([
    'NOT_FOUND',
    'NOT_FOUND',
  ])

  await server.work()
  const told = (type) =>
    server
      .told(table.id)
      .filter((each) => each.type === type)
      .map(({ data }) => data.userId)
      .sort()
  expect(told('seat.handed_over')).toEqual([first, second, third, newcomer].map(({ user }) => user.id).sort())
  expect(told('turn.due')).toEqual([newcomer.user.id])
  expect(server.logged).toEqual([])
  await newcomer.play(table.id, game.decisions[0].id, { kind: 'roll' })
})

it('hides a sealed bid from the one who left a public game', async () => {
  const table = await server.table(3, { visibility: 'PUBLIC' })
  await table.playUntil(atAuction, 'decline')
  const { player, move } = await table.step('bid')
  const newcomer = await server.register()
  await take(newcomer, await offer(player, table, move.seat))
  const read = (reader) =>
    reader.game(table.id, `mySeat takeBackSeq moves(last: 1) { nodes { action { amount } } }`)
  expect(await read(player)).toEqual({
    mySeat: null,
    takeBackSeq: null,
    moves: { nodes: [{ action: null }] },
  })
  expect((await read(newcomer)).moves.nodes[0].action.amount).toBe(move.action.amount)
})

it('lets a fellow player offer a seat only while it has a stand-in', async () => {
  const { table, second, third } = await tableOfThree(server)
  const newcomer = await server.register()
  expect(await refusal(offer(second, table, third.seat))).toBe('FORBIDDEN')
  await giveStandIn(table, third.seat)
  const code = await offer(second, table, third.seat)
  await carryOn(third, table)
  expect(await refusal(take(newcomer, code))).toBe('NOT_FOUND')
  await giveStandIn(table, third.seat)
  expect((await take(newcomer, await offer(second, table, third.seat))).seats[third.seat].standIn).toBe(false)
})

it('ends a link when it is replaced, and after 14 days', async () => {
  const { table, second } = await tableOfThree(server)
  const newcomer = await server.register()
  const [old, code] = [await offer(second, table, second.seat), await offer(second, table, second.seat)]
  expect(await refusal(take(newcomer, old))).toBe('NOT_FOUND')
  server.advance(14 * DAY)
  expect(await refusal(take(newcomer, code))).toBe('NOT_FOUND')
})

it('lets its holder register where that is by invitation, and starts their recap there', async () => {
  const { table, second } = await tableOfThree(server)
  const { game } = await table.step()
  const code = await offer(second, table, second.seat)
  const { nobody } = await testServer({ env: { MAKLER_REGISTRATION: 'invite' } })
  const register = (invite) => nobody.mutate('register', { name: 'Newcomer', invite }, 'token')
  expect(await refusal(register('0'.repeat(code.length)))).toBe('FORBIDDEN')
  const newcomer = server.nobody.at(server.url, { authorization: `Bearer ${(await register(code)).token}` })
  expect(await newcomer.mutate('takeSeat', { code }, 'recap { fromSeq }')).toEqual({
    recap: { fromSeq: game.seq },
  })
})

it('seats one of two who come together', async () => {
  const { table, second } = await tableOfThree(server)
  const code = await offer(second, table, second.seat)
  const outcomes = await Promise.all((await server.people(2)).map((each) => refusal(take(each, code))))
  expect(outcomes.sort()).toEqual(['NOT_FOUND', 'accepted'])
})

it('keeps an agreed deal binding, and ends the open ones', async () => {
  const { table, second, third } = await tableOfThree(server)
  const agreed = await answer(
    third,
    await propose(second, table, sale(second, third), { note: 'Between us' }),
  )
  const open = await propose(third, table, sale(third, second))
  const newcomer = await server.register()
  await take(newcomer, await offer(second, table, second.seat))
  expect(await dealsOf(newcomer, table)).toMatchObject([{ id: agreed.id, status: 'AGREED', note: null }])
  expect(await reread(third, open)).toMatchObject({ status: 'LAPSED', reason: 'SEAT_HANDED_OVER' })
  for (const deal of [agreed, open]) expect(await refusal(reread(second, deal))).toBe('NOT_FOUND')
})

it('leaves the game unrated, also after a rebuild', async () => {
  const table = await server.table(2)
  const newcomer = await server.register()
  await take(newcomer, await offer(table.players[0], table, 0))
  await playToRound(server, table)
  expect(await newcomer.mutate('resign', { gameId: table.id }, 'unratedReason')).toEqual({
    unratedReason: 'SEAT_HANDED_OVER',
  })
  await server.work()
  const ratings = () => server.sql`SELECT FROM ratings WHERE user_id = ${table.players[1].user.id}`
  expect(await ratings()).toHaveLength(0)
  await rebuild(server.games, () => undefined)
  expect(await ratings()).toHaveLength(0)
})
