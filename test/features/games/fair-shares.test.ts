import { describe, expect, it } from 'vitest'
import {
  LONG_RUN,
  MAX_AUTOMATIC_MOVES_A_DAY,
  MAX_IN_A_REQUEST,
  SHORT_RUN,
} from '../../../src/features/games/automatic/allowances.js'
import { playHeldGames } from '../../../src/features/games/automatic/held.js'
import { deadlines } from '../../../src/features/games/jobs.js'
import { Table } from '../../support/client.js'
import { freshEmbedded } from '../../support/embedded.js'
import { DAY, HOUR, logOf, pass, setOrders, timeTo } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'

const { url: databaseUrl } = await freshEmbedded()
const server = await testServer({ databaseUrl })
const unlimited = await testServer({ databaseUrl, clock: server.clock, env: { MAKLER_RATE_LIMIT: 'off' } })
// Noon, so that no test meets the end of a day by chance.
server.advance(DAY - ((server.clock().getTime() / 1000) % DAY) + 12 * HOUR)

const SELF_PLAYING = { seats: 4, bots: 3, orders: 'AUTOPILOT', circles: 500 }

async function createMany(player, count: number) {
  const create = 'createGame(input: $input) { id seq }'
  const fields = Array.from({ length: count }, (_, each) => `g${each}: ${create}`).join(' ')
  const query = `mutation ($input: CreateGameInput!) { ${fields} }`
  const variables = { input: { title: 'MANAGER', clock: { decisionSeconds: 1 }, ...SELF_PLAYING } }
  const { data } = await (await player.post(JSON.stringify({ query, variables }))).json()
  return Object.values(data)
}

/** Each test has the queues to itself. */
const emptyQueues = () => server.sql`DELETE FROM held_games`

/** Rounds of a worker whose process serves others too. */
async function rounds(count: number, { games } = server) {
  let runs = 0
  for (let round = 0; round < count; round++) {
    games.lastChangeAt = Infinity
    runs += await playHeldGames(games)
  }
  return runs
}

async function movesOf({ user }) {
  const [{ moves }] = await server.sql`SELECT sum(seq)::int AS moves FROM games WHERE creator_id = ${user.id}`
  return moves
}

/** An account that goes over its allowance in one more game, so that this process knows of it. */
async function spentAccount() {
  const player = await server.register()
  const day = Math.floor(server.clock().getTime() / 1000 / DAY)
  await server.sql`INSERT INTO allowances VALUES (${player.user.id}, ${day}, ${MAX_AUTOMATIC_MOVES_A_DAY - 1}, 'epoch')`
  await emptyQueues()
  await createMany(player, 3)
  server.games.lastChangeAt = -Infinity
  while (await playHeldGames(server.games));
  expect(await movesOf(player)).toBeLessThan(1_000)
  await emptyQueues()
  server.advance(60)
  return player
}

describe('C37: with rate limits off', () => {
  it('a request that makes many games of bots gets one long run of moves, two short ones, and then none', async () => {
    const player = await unlimited.register()
    const [first, second, third, ...rest] = await createMany(player, 20)
    expect(first.seq).toBeGreaterThan(LONG_RUN)
    for (const { seq } of [second, third]) expect(seq).toSatisfy((made) => made > 1 && made < 2 * SHORT_RUN)
    expect(rest.map(({ seq }) => seq)).toEqual(Array(17).fill(1))
    server.advance(1)
    expect((await createMany(player, 1))[0].seq).toBeGreaterThan(LONG_RUN)
  })

  it('a request that changes many games shares one bound among them, and workers make the rest', async () => {
    await emptyQueues()
    const player = await unlimited.register()
    const games = []
    while (games.length < 20)
      games.push(await player.create({ seats: 4, bots: 3, manager: { edition: 'ODESSA' } }))
    const before = await movesOf(player)
    const orders = ({ id }) => `setOrders(input: { gameId: "${id}", preset: LIMITS, maxTurns: 2 }) { seq }`
    await player.ask(`mutation { ${games.map((game, each) => `g${each}: ${orders(game)}`).join(' ')} }`)
    const inReply = (await movesOf(player)) - before
    expect(inReply).toBeGreaterThanOrEqual(MAX_IN_A_REQUEST)
    expect(inReply).toBeLessThan(MAX_IN_A_REQUEST + LONG_RUN)
    while (await rounds(1, unlimited));
    expect((await movesOf(player)) - before).toBeGreaterThan(2 * MAX_IN_A_REQUEST)
  })

  it('an account with 20 held games gets as many runs as one with a single game', async () => {
    await emptyQueues()
    const [many, one] = await unlimited.people(2)
    await createMany(many, 20)
    await createMany(one, 1)
    const before = [await movesOf(many), await movesOf(one)]
    expect(await rounds(5, unlimited)).toBe(10)
    for (const [each, player] of [many, one].entries()) {
      const made = (await movesOf(player)) - before[each]
      expect(made).toBeGreaterThanOrEqual(5 * SHORT_RUN)
      expect(made).toBeLessThan(8 * SHORT_RUN)
    }
  })

  it('a deadline has no held game before it, however short their clocks', async () => {
    await createMany(await unlimited.register(), 20)
    const table = await unlimited.table(2, { clock: { decisionSeconds: 60 } })
    server.advance(60)
    expect(await deadlines.claim(unlimited)).toEqual([table.id])
    await table.players[0].resign(table.id)
  })
})

describe('C37: past its daily allowance', () => {
  it('an account gets one short run a minute for all its games, from any process, until the next day', async () => {
    const player = await spentAccount()
    expect((await createMany(player, 5)).map(({ seq }) => seq)).toEqual([1, 1, 1, 1, 1])
    const before = await movesOf(player)
    const another = await testServer({ databaseUrl, clock: server.clock })
    expect(await rounds(3)).toBe(1)
    expect((await movesOf(player)) - before).toBeLessThan(2 * SHORT_RUN)
    server.advance(59)
    expect(await rounds(3, another)).toBe(0)
    server.advance(1)
    expect(await rounds(3, another)).toBe(1)
    expect(await rounds(3, unlimited)).toBe(3)
    server.advance(DAY)
    expect(await rounds(3)).toBe(3)
  })

  it('a held seat misses no deadline, and spends none of its bank', async () => {
    const player = await spentAccount()
    const bank = { initialSeconds: 30, incrementSeconds: 1, capSeconds: 30 }
    const table = new Table((await player.create({ ...SELF_PLAYING, clock: { bank } })).id, [player])
    for (let runs = 0; runs < 3; runs++) await pass(server, 600)
    const { seq, seats } = await table.read('seq seats { bankSeconds }')
    expect(seq).toBeGreaterThan(3 * SHORT_RUN)
    expect(seq).toBeLessThan(5 * SHORT_RUN)
    expect(seats.map(({ bankSeconds }) => bankSeconds)).toEqual([30, 30, 30, 30])
    expect((await logOf(server, table)).map(({ source }) => source)).not.toContain('TIMEOUT')
  })

  it('a person who plays against bots is asked with a full clock, and never while the game is held', async () => {
    const player = await spentAccount()
    const game = await player.create({ seats: 4, bots: 3, clock: { decisionSeconds: 30 } })
    const table = new Table(game.id, [player])
    let held = 0
    for (let step = 0; step < 25; step++) {
      const mine = (await table.read()).decisions.find(({ seat }) => seat === 0)
      if (mine) {
        expect(timeTo(server, mine)).toBeOneOf([30, 60])
        const { kind, target } = mine.actions.find(({ isDefault }) => isDefault)
        await player.play(table.id, mine.id, { kind, target })
      } else {
        held++
        await pass(server, 60)
      }
    }
    expect(held).toBeGreaterThan(0)
    expect((await logOf(server, table)).map(({ source }) => source)).not.toContain('TIMEOUT')
  })

  it('a game with a fellow player goes at full speed, until that player leaves', async () => {
    const [player, fellow] = [await spentAccount(), await server.register()]
    const table = await server.table([player, fellow], { title: 'RAT_RACE', seats: 4, bots: 2 })
    await setOrders(player, table, { preset: 'AUTOPILOT' })
    expect((await table.read()).decisions.map(({ seat }) => seat)).toContain(1)
    await setOrders(fellow, table, { preset: 'AUTOPILOT' })
    await rounds(1)
    expect(await rounds(3)).toBe(3)
    await fellow.resign(table.id)
    expect(await rounds(3)).toBe(0)
  })
})
