import { describe, expect, it } from 'vitest'
import { upperSnake } from '../../../src/operations/spelling.js'
import { titles } from '../../../src/rules/titles/index.js'
import { atAuction, finished, refusal } from '../../support/client.js'
import {
  carryOn,
  dealing,
  HOUR,
  logOf,
  offerOf,
  ORDERS,
  pass,
  setOrders,
  untilTurnOf,
} from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'

const server = await testServer()
/** Here seat 0 starts rich, with the first group and one more plot. */
const landed = await testServer(dealing(manager, { 1: 0, 2: 0, 4: 0, 39: 0 }))

const roundsRolledByOrders = async (table, seat, afterSeq = 0) => {
  const rolls = (await logOf(server, table)).filter(
    (move) => move.seq > afterSeq && move.seat === seat && move.source === 'ORDERS' && move.kind === 'roll',
  )
  return new Set(rolls.map(({ round }) => round)).size
}

describe('the starting preset', () => {
  it.each([
    [{}, 'ASSIST'],
    [{ clock: { decisionSeconds: HOUR } }, 'ASSIST'],
    [{ clock: { bank: {} } }, 'ASSIST'],
    [{ clock: { decisionSeconds: HOUR - 1 } }, 'MANUAL'],
    [{ bots: 1 }, 'MANUAL'],
    [{ orders: 'LIMITS' }, 'LIMITS'],
  ])('for %j is %s', async (terms, preset) => {
    const player = await server.register()
    const { id } = await player.create({ orders: null, ...terms })
    expect((await player.game(id, ORDERS)).myOrders.preset).toBe(preset)
  })
})

describe('standing orders', () => {
  it('ASSIST rolls, and leaves a purchase to the player', async () => {
    const table = await server.table(2, { orders: 'ASSIST', manager: { edition: 'ODESSA' } })
    expect((await table.due()).kind).toBe('purchase')
    const moves = (await logOf(server, table)).slice(1)
    expect(new Set(moves.map(({ source, kind }) => `${source} ${kind}`))).toEqual(new Set(['ORDERS roll']))
  })

  it.each(['ASSIST', 'LIMITS'])('%s asks a player who can build', async (preset) => {
    const table = await landed.table()
    const { seq } = await untilTurnOf(table, 0)
    expect((await setOrders(table.players[0], table, { preset })).seq).toBe(seq)
  })

  it('act at once on a decision that is open, within the limits sent with them', async () => {
    const table = await server.table(3, { manager: { edition: 'ODESSA' } })
    const { seq } = await table.playUntil(atAuction)
    const [{ cell }] = (await table.read('decisions { cell }')).decisions
    await setOrders(table.players[1], table, {
      preset: 'LIMITS',
      manager: { cells: [{ cell, ceiling: 7_700 }] },
    })
    await setOrders(table.players[2], table, { preset: 'LIMITS', manager: { askAbout: [cell] } })
    expect((await logOf(server, table)).slice(seq)).toMatchObject([
      { seat: 1, source: 'ORDERS', action: { kind: 'bid', amount: 7_500 } },
    ])
  })

  it('C15 a ceiling that comes after its auction closed does not act in the next one', async () => {
    const table = await server.table(2, { manager: { edition: 'ODESSA' } })
    await table.playUntil(atAuction)
    const late = await table.due()
    await table.playUntil((game) => !atAuction(game))
    const { seq } = await table.playUntil(atAuction)
    expect(await refusal(late.player.play(table.id, late.id, { kind: 'bid', amount: 9_000 }))).toBe(
      'STALE_DECISION',
    )
    expect((await table.read()).seq).toBe(seq)
  })

  it('play three turns, and three more after carryOn or as many as the player says', async () => {
    const table = await server.table(2, { manager: { edition: 'ODESSA' } })
    const [me, rival] = table.players
    const limits = { pricePercent: 0 }
    await setOrders(rival, table, { preset: 'LIMITS', maxTurns: 100, manager: limits })
    const stopped = await setOrders(me, table, { preset: 'LIMITS', manager: limits })
    await server.work()
    expect(await roundsRolledByOrders(table, 0)).toBe(3)
    expect(await table.due()).toMatchObject({ seat: 0, kind: 'turn' })
    expect(stopped.myOrders.turnsLeft).toBe(0)

    await carryOn(me, table)
    await server.work()
    expect(await roundsRolledByOrders(table, 0)).toBe(6)
    await setOrders(me, table, { maxTurns: 5 })
    await server.work()
    expect(await roundsRolledByOrders(table, 0)).toBe(8)

    const { move } = await table.step('roll')
    await server.work()
    expect(await roundsRolledByOrders(table, 0, move.seq)).toBe(5)
  })

  it('C21 bring one message for three turns, when the person is needed', async () => {
    const people = await server.people(2)
    await people[0].subscribe('https://hooks.test/', ['turn.due'])
    const table = await server.table(people, { orders: 'LIMITS', manager: { edition: 'ODESSA' } })
    await server.work()
    await carryOn(people[1], table)
    await server.work()
    expect(await roundsRolledByOrders(table, 0)).toBe(3)
    expect(server.told(table.id).map(({ data }) => data.decisionId)).toEqual([(await table.due()).id])
  })

  it('stop once before a roll if asked to, even on AUTOPILOT', async () => {
    const table = await server.table()
    const { player, seat, id } = await table.due()
    expect((await setOrders(player, table, { preset: 'AUTOPILOT', stopBeforeRoll: true })).seq).toBe(1)
    await player.play(table.id, id, { kind: 'roll' })
    const game = await player.game(table.id, `decisions { seat } ${ORDERS}`)
    expect(game.myOrders.stopBeforeRoll).toBe(false)
    expect(game.decisions).not.toContainEqual({ seat })
  })

  it.each([{}, { stopBeforeRoll: true }])(
    'C51 play on when the preset becomes AUTOPILOT, with %j',
    async (more) => {
      const table = await server.table()
      const { player, seat } = await table.due()
      await setOrders(player, table, { preset: 'LIMITS', stopBeforeRoll: true })
      const { myOrders } = await setOrders(player, table, { preset: 'AUTOPILOT', ...more })
      expect(myOrders.stopBeforeRoll).toBe(false)
      expect(await roundsRolledByOrders(table, seat)).toBe(1)
    },
  )

  it('C51 a stop under AUTOPILOT ends at its deadline', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: HOUR } })
    const { player, seat } = await table.due()
    await setOrders(player, table, { preset: 'AUTOPILOT', stopBeforeRoll: true })
    await pass(server, HOUR + 1)
    const game = await player.game(table.id, `decisions { seat } ${ORDERS}`)
    expect(game.myOrders.stopBeforeRoll).toBe(false)
    expect(game.decisions).not.toContainEqual({ seat })
  })

  it('C12 are seen by their own seat alone', async () => {
    const table = await server.table(2, { visibility: 'PUBLIC' })
    const { seat } = await table.due()
    const [rival, owner] = [table.players[seat], table.players[1 - seat]]
    const context = () =>
      rival.game(table.id, `seq seats { name standIn pauseDays } decisions { id deadline } ${ORDERS}`)
    const before = await context()
    await setOrders(owner, table, { preset: 'LIMITS', maxTurns: 9, manager: { reserve: 1 } })
    expect(await context()).toEqual(before)
    expect((await server.nobody.game(table.id, ORDERS)).myOrders).toBeNull()
    const { myOrders } = await owner.game(
      table.id,
      'myOrders { limits { ... on ManagerLimits { reserve pricePercent } } }',
    )
    expect(myOrders.limits).toEqual({ reserve: 1, pricePercent: 100 })
  })

  it.each([
    { maxTurns: 0 },
    { manager: { reserve: -1 } },
    { manager: { askAbout: [0] } },
    { manager: { groups: [{ group: 'Z\u0000', ceiling: 1 }] } },
    { cosmos: {} },
    { queue: [{}] },
    { queue: [{ build: 0 }] },
    { queue: [{ offer: offerOf(7, 1, 1) }] },
  ])('refuse %j', async (orders) => {
    const table = await server.table()
    expect(await refusal(setOrders(table.players[0], table, orders))).toBe('INVALID_INPUT')
  })

  it('refuse a queued mortgage in a title that has none', async () => {
    const table = await server.table(2, { title: 'COSMOS' })
    expect(await refusal(setOrders(table.players[0], table, { queue: [{ mortgage: 1 }] }))).toBe(
      'INVALID_INPUT',
    )
  })

  it('C52 ask in Empire, where declining could bring a fine', async () => {
    const table = await server.table(2, { title: 'EMPIRE' })
    for (const player of table.players)
      await setOrders(player, table, { preset: 'LIMITS', maxTurns: 100, empire: { reserve: 9_000 } })
    await server.work()
    expect((await table.due()).kind).toBe('purchase')
    expect((await logOf(server, table)).map(({ kind }) => kind)).not.toContain('decline')
  })

  it.each(titles.map(({ id }) => id))(
    'play %s to its end, with carryOn and the default limits',
    async (id) => {
      const table = await server.table(2, {
        title: upperSnake(id),
        orders: 'LIMITS',
        circles: 8,
        circle: 'ROUND',
      })
      while (!finished(await table.read())) {
        const { seq } = await table.read()
        for (const player of table.players) await carryOn(player, table)
        await server.work()
        if ((await table.read()).seq === seq) await table.step()
      }
      const sources = (await logOf(server, table)).map(({ source }) => source)
      expect(sources.filter((source) => source === 'ORDERS').length).toBeGreaterThan(sources.length * 0.7)
    },
  )
})

describe('errands', () => {
  it('are run before the next roll, and one that no longer applies lapses and says why', async () => {
    const table = await landed.table()
    const [me] = table.players
    await untilTurnOf(table, 1)
    const queue = [{ build: 1 }, { build: 1 }, { offer: offerOf(1, 1, 5) }, { offer: offerOf(1, 39, 5) }]
    expect((await setOrders(me, table, { queue })).myOrders.queue).toHaveLength(4)

    const { decisions } = await untilTurnOf(table, 0)
    expect(decisions.map(({ kind }) => kind)).toEqual(['turn', 'offer'])
    expect((await logOf(landed, table)).filter(({ source }) => source === 'ORDERS')).toMatchObject([
      { action: { kind: 'build', target: 'cell-1' } },
      { action: { kind: 'offer', offer: { give: { items: ['cell-39'] } } } },
    ])
    expect((await me.game(table.id, ORDERS)).myOrders).toMatchObject({
      queue: [],
      lapsed: [
        { reason: 'cannotBuild', errand: { build: 1 }, text: expect.stringContaining('Pobeda') },
        { reason: 'offerOutdated', text: expect.stringContaining('Pobeda') },
      ],
    })
  })

  it("keep their player's orders waiting while their offer is open", async () => {
    const table = await landed.table()
    const [me, rival] = table.players
    await untilTurnOf(table, 0)
    const { seq, decisions } = await setOrders(me, table, {
      preset: 'AUTOPILOT',
      queue: [{ offer: offerOf(1, 39, 5) }],
    })
    expect(decisions.map(({ kind }) => kind)).toEqual(['turn', 'offer'])
    await rival.play(table.id, decisions[1].id, { kind: 'refuse' })
    expect((await logOf(landed, table))[seq + 1]).toMatchObject({ seat: 0, source: 'ORDERS', kind: 'build' })
  })
})
