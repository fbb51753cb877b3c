import { describe, expect, it } from 'vitest'
import { dealing, logOf, setOrders, untilTurnOf } from '../../support/by-post.js'
import { refusal } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'

/** Seat 0 starts rich, with group A and one more plot. */
const server = await testServer(dealing(manager, { 1: 0, 2: 0, 4: 0, 39: 0 }))

const ORDERS = `myOrders { queue { build mortgage redeem warning } lapsed { reason text errand { redeem warning } }
  limits { ... on ManagerLimits { reserve stopForBuilding buildUpTo { group level } } } }`
const ordersOf = async (client, table) => (await client.game(table.id, ORDERS)).myOrders
const inRussian = (client) => client.at(server.url, { 'accept-language': 'ru' })

/** What seat 0's orders did up to its first roll. */
async function doneByOrders(table) {
  const moves = (await logOf(server, table)).filter(({ seat, source }) => seat === 0 && source === 'ORDERS')
  const done = moves.map(({ action: { kind, target } }) => (target ? `${kind} ${target}` : kind))
  return done.slice(0, done.indexOf('roll') + 1 || undefined)
}

async function inRivalsTurn() {
  const table = await server.table()
  await untilTurnOf(table, 1)
  return { table, me: table.players[0] }
}

describe('the queue', () => {
  it('warns at once in both languages, and then does what it foresaw', async () => {
    const { table, me } = await inRivalsTurn()
    const { seq } = await table.read()
    const queue = [{ redeem: 39 }, { mortgage: 39 }, { build: 1 }, { redeem: 39 }]
    expect((await setOrders(me, table, { queue })).seq).toBe(seq)
    const warned = (warning) => [warning, null, null, null].map((warning, at) => ({ ...queue[at], warning }))
    expect((await ordersOf(me, table)).queue).toMatchObject(
      warned(expect.stringMatching(/^As things stand, “.+” cannot be redeemed\. It is not mortgaged\.$/)),
    )
    expect((await ordersOf(inRussian(me), table)).queue).toMatchObject(
      warned(expect.stringMatching(/^Сейчас клетку «.+» не выкупить\. Она не заложена\.$/)),
    )

    await untilTurnOf(table, 0)
    expect(await doneByOrders(table)).toEqual(['mortgage cell-39', 'build cell-1', 'redeem cell-39'])
    expect((await ordersOf(me, table)).lapsed).toEqual([
      {
        reason: 'cannotRedeem',
        errand: { redeem: 39, warning: null },
        text: expect.stringMatching(/could not be redeemed\. It is not mortgaged\.$/),
      },
    ])
  })

  it('C50 lets a building lapse that would cross the reserve', async () => {
    const { table, me } = await inRivalsTurn()
    await setOrders(me, table, { queue: [{ build: 1 }] })
    expect((await ordersOf(me, table)).queue[0].warning).toBeNull()
    await setOrders(me, table, { manager: { reserve: 900_000 } })
    expect((await ordersOf(me, table)).queue[0].warning).toMatch(/less than your reserve \(900,000/)
    await untilTurnOf(table, 0)
    expect(await doneByOrders(table)).toEqual([])
    expect((await ordersOf(me, table)).lapsed).toMatchObject([{ reason: 'overLimit' }])
  })

  it.each(['LIMITS', 'AUTOPILOT'])(
    '%s does not redeem in the same turn what it has mortgaged',
    async (preset) => {
      const table = await server.table()
      await untilTurnOf(table, 0)
      const orders = { preset, queue: [{ mortgage: 39 }], manager: { stopForBuilding: false } }
      await setOrders(table.players[0], table, orders)
      const done = (await doneByOrders(table)).filter((each) => !each.startsWith('build'))
      expect(done).toEqual(['mortgage cell-39', 'roll'])
    },
  )

  it('can be sent back in REST as it was read', async () => {
    const { table, me } = await inRivalsTurn()
    const route = `PATCH /v1/games/${table.id}/orders`
    const { queue } = (await rest(me, route, { queue: [{ mortgage: 39 }, { build: 6 }] })).myOrders
    expect(queue).toEqual([
      { mortgage: 39, warning: null },
      { build: 6, warning: expect.stringContaining('You do not own it.') },
    ])
    expect((await rest(me, route, { queue })).myOrders.queue).toEqual(queue)
  })

  it.each([
    { queue: [{ mortgage: 0 }] },
    { queue: [{ redeem: 99 }] },
    { queue: [{ mortgage: 1, redeem: 1 }] },
    { manager: { buildUpTo: [{ group: 'A', level: 5 }] } },
  ])('refuses %j', async (orders) => {
    const table = await server.table()
    expect(await refusal(setOrders(table.players[0], table, orders))).toBe('INVALID_INPUT')
  })
})

it('limits build up to a level, and roll', async () => {
  const table = await server.table()
  await untilTurnOf(table, 0)
  const limits = { buildUpTo: [{ group: 'A', level: 1 }] }
  await setOrders(table.players[0], table, { preset: 'LIMITS', manager: limits })
  expect(await doneByOrders(table)).toEqual(['build cell-4', 'build cell-2', 'build cell-1', 'roll'])
})

it('limits leave the rest of a turn to a player who sells a building, instead of buying it back', async () => {
  const table = await server.table()
  await untilTurnOf(table, 0)
  const [me] = table.players
  const limits = { buildUpTo: [{ group: 'A', level: 1 }], leaveExchange: 'NEVER' }
  await setOrders(me, table, { preset: 'LIMITS', maxTurns: 1, manager: limits })
  const { seq, decisions } = await untilTurnOf(table, 0)
  await me.play(table.id, decisions[0].id, { kind: 'sellBuilding', target: 'cell-1' })
  expect((await table.read()).seq).toBe(seq + 1)
  await table.step('roll')
  expect((await me.game(table.id, 'myOrders { stopBeforeRoll }')).myOrders.stopBeforeRoll).toBe(false)
})

it('orders stored by 1.0.0 are read with the new defaults, and go on working', async () => {
  const { table, me } = await inRivalsTurn()
  const stored = `{"preset":"LIMITS","maxTurns":3,"stopBeforeRoll":false,
    "limits":{"reserve":5000,"pricePercent":100,"groups":[],"cells":[],"askAbout":[],"raiseCash":true,"leaveExchange":"always"},
    "queue":[{"kind":"build","cell":1}],"lapsed":[{"errand":{"kind":"build","cell":6},"reason":"cannotBuild"}]}`
  await server.sql`UPDATE seats SET orders = ${stored}::text::json WHERE game_id = ${table.id} AND index = 0`
  await server.sql`UPDATE games SET version = version + 1 WHERE id = ${table.id}`
  expect(await ordersOf(me, table)).toMatchObject({
    limits: { reserve: 5_000, buildUpTo: [], stopForBuilding: true },
    queue: [{ build: 1, warning: null }],
    lapsed: [
      { reason: 'cannotBuild', text: expect.stringMatching(/^Nothing was built on .+ the whole group/) },
    ],
  })
  await untilTurnOf(table, 0)
  expect(await doneByOrders(table)).toContain('build cell-1')
  expect(await table.due()).toMatchObject({ seat: 0, kind: 'turn' })
})
