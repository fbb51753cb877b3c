import { expect, it } from 'vitest'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { dealing, HOUR, logOf, setOrders, untilTurnOf } from '../../support/by-post.js'
import { atAuction, GAME, refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'

const server = await testServer()
const landed = await testServer(dealing(manager, { 1: 0, 2: 0, 4: 0, 39: 0 }))

const FIELDS = `${GAME} takeBackSeq seats { bankSeconds }`
const takeBack = (player, { id }, seq) => player.mutate('takeBack', { gameId: id, seq }, FIELDS)

async function sealedBid(terms = {}) {
  const table = await server.table(3, terms)
  await table.playUntil(atAuction, 'decline')
  const { player, deadline, seat } = await table.due()
  server.advance(HOUR)
  const { move } = await table.step('bid')
  return { table, player, deadline, seat, seq: move.seq }
}

it('refunds a building in a new move, once however often it is asked', async () => {
  const table = await landed.table(2)
  const [player, rival] = table.players
  const before = await untilTurnOf(table, 0)
  const { move } = await table.step('build')
  expect((await player.game(table.id, FIELDS)).takeBackSeq).toBe(move.seq)
  expect((await rival.game(table.id, FIELDS)).takeBackSeq).toBeNull()
  expect(await refusal(takeBack(rival, table, move.seq))).toBe('ILLEGAL_ACTION')

  const after = await takeBack(player, table, move.seq)
  expect(after).toMatchObject({ seq: move.seq + 1, takeBackSeq: null, seats: before.seats })
  expect(after.decisions[0].deadline).toBe(before.decisions[0].deadline)
  await table.step('build')
  expect(await takeBack(player, table, move.seq)).toMatchObject({
    seq: move.seq + 2,
    takeBackSeq: move.seq + 2,
  })
})

it('is possible under ASSIST even when nothing is left but to roll', async () => {
  const table = await landed.table(2)
  const [player] = table.players
  await untilTurnOf(table, 0)
  await setOrders(player, table, { preset: 'ASSIST' })
  let made
  do made = await table.step('build')
  while (made.game.decisions[0].actions.some(({ kind }) => kind === 'build'))
  expect((await takeBack(player, table, made.move.seq)).seq).toBe(made.move.seq + 1)
})

it('is refused after a roll', async () => {
  const table = await landed.table(2)
  await untilTurnOf(table, 0)
  const { move } = await table.step('build')
  await table.step('roll')
  await expect(takeBack(table.players[0], table, move.seq)).rejects.toMatchObject({
    reason: 'CANNOT_TAKE_BACK',
  })
})

it.each([{}, { clock: { bank: {} } }])(
  'asks a bidder again under the same deadline, with %j',
  async (terms) => {
    const { table, player, deadline, seat, seq } = await sealedBid(terms)
    await table.step('pass')
    server.advance(HOUR)
    const game = await takeBack(player, table, seq)
    expect(game.decisions.find((each) => each.seat === seat)).toMatchObject({ kind: 'auction', deadline })
    const waiting = game.decisions.find((each) => each.seat !== seat)
    expect(game.seats[seat].bankSeconds).toBe(game.seats[waiting.seat].bankSeconds)
  },
)

it('leaves a bid that was taken back to the player, whatever their orders', async () => {
  const { table, player, seat, seq } = await sealedBid()
  await setOrders(player, table, { preset: 'LIMITS' })
  await takeBack(player, table, seq)
  await table.players[(seat + 1) % 3].mutate('sendMessage', { gameId: table.id, text: 'Hello' }, 'id')
  expect((await logOf(server, table)).at(-1).kind).toBe('takeBack')
})

it('refuses to take a bid back once its deadline has passed', async () => {
  const { table, player, seq } = await sealedBid()
  server.advance(47 * HOUR)
  expect((await player.game(table.id, FIELDS)).takeBackSeq).toBeNull()
  expect(await refusal(takeBack(player, table, seq))).toBe('ILLEGAL_ACTION')
})

it('is checked by verify', async () => {
  const { table, player, seq } = await sealedBid()
  await takeBack(player, table, seq)
  for (const each of table.players.slice(1)) await each.resign(table.id)
  const record = await (await player.get(`/v1/games/${table.id}/export`)).json()
  expect(verifyExport(titles, record)).toMatchObject({ sound: true })
  record.moves[seq].action.target = String(seq - 1)
  expect(verifyExport(titles, record)).toMatchObject({ sound: false, seq: seq + 1 })
})
