import { describe, expect, it } from 'vitest'
import { atAuction, refusal } from '../../support/client.js'
import { DAY, dealing, HOUR, logOf, offerOf, pass, timeTo, untilTurnOf } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'

const server = await testServer(dealing(manager, { 39: 0 }))

const left = async (table) => timeTo(server, await table.due())
const timeouts = async (table) => (await logOf(server, table)).filter(({ source }) => source === 'TIMEOUT')
const banks = async (table) =>
  (await table.read('seats { bankSeconds }')).seats.map((seat) => seat.bankSeconds / HOUR)
const pause = (player, table, days?) =>
  player.mutate('pauseGame', { gameId: table.id, days }, 'pausedUntil seats { pauseDays }')
const resume = (player, table) =>
  player.mutate('resumeGame', { gameId: table.id }, 'pausedUntil seats { pauseDays }')
const leave = (player, days) => player.mutate('startVacation', { days }, 'until daysLeft')
const comeBack = (player) => player.ask('mutation { endVacation { until daysLeft } }')

describe('a clock', () => {
  it('gives 48 hours for a decision by default', async () => {
    expect(await left(await server.table())).toBe(48 * HOUR)
  })

  it('says until when it is stopped, by a vacation, a pause or an offer', async () => {
    const table = await server.table(2)
    const [me] = table.players
    const stops = async () => {
      const game = await table.read('myClockStoppedUntil decisions { seat clockStoppedUntil }')
      return [game.myClockStoppedUntil, game.decisions.find(({ seat }) => seat === 0).clockStoppedUntil]
    }
    await untilTurnOf(table, 0)
    expect(await stops()).toEqual([null, null])
    const { until } = await leave(me, 2)
    expect(await stops()).toEqual([until, until])
    await comeBack(me)
    await pause(me, table, 1)
    const { pausedUntil } = await pause(table.players[1], table, 1)
    expect(await stops()).toEqual([pausedUntil, pausedUntil])
    await pass(server, DAY + 1)
    expect(await stops()).toEqual([null, null])
    await me.play(table.id, (await table.due()).id, { kind: 'offer', offer: offerOf(1, 39, 10) })
    expect(await stops()).toEqual([null, expect.any(String)])
  })

  it.each([
    { decisionSeconds: 60, bank: {} },
    { bank: { initialSeconds: 10, capSeconds: 5 } },
    { bank: { incrementSeconds: 0 } },
  ])('cannot be %j', async (clock) => {
    expect(await refusal((await server.register()).create({ clock }))).toBe('INVALID_INPUT')
  })

  it('with a bank spends it, adds to it after each turn, and keeps it under its cap', async () => {
    const table = await server.table(2, { clock: { bank: {} }, manager: { edition: 'ODESSA' } })
    const { seat } = await table.due()
    expect(await left(table)).toBe(72 * HOUR)
    await pass(server, 20 * HOUR)
    expect((await banks(table))[seat]).toBe(52)
    await untilTurnOf(table, 1 - seat)
    expect([(await banks(table))[seat], (await banks(table))[1 - seat]]).toEqual([64, 72])
    await untilTurnOf(table, seat)
    expect(await left(table)).toBe(64 * HOUR)
    await table.playUntil(({ circle }) => circle === 8)
    expect(await banks(table)).toEqual([120, 120])
  })

  it('with an empty bank still gives an hour', async () => {
    const table = await server.table(2, { clock: { bank: {} }, manager: { edition: 'ODESSA' } })
    const { seat } = await table.due()
    await pass(server, 72 * HOUR)
    expect(await timeouts(table)).toHaveLength(1)
    expect(await table.due()).toMatchObject({ seat, kind: 'purchase' })
    expect(await left(table)).toBe(HOUR)
  })

  it('puts none of that hour into the bank', async () => {
    const table = await server.table(2, { clock: { bank: {} }, manager: { edition: 'ODESSA' } })
    const { seat } = await table.due()
    await pass(server, 72 * HOUR)
    expect((await banks(table))[seat]).toBe(0)
    await untilTurnOf(table, 1 - seat)
    expect((await banks(table))[seat]).toBe(12)
  })

  it('with a small bank gives no question more than it began with, whatever the increment', async () => {
    const table = await server.table(2, { clock: { bank: { initialSeconds: 300, capSeconds: 600 } } })
    expect(await left(table)).toBe(300)
  })

  it('is not restarted by mortgaging and redeeming', async () => {
    const table = await server.table(2, { clock: { bank: {} } })
    await untilTurnOf(table, 0)
    const full = await left(table)
    await pass(server, HOUR)
    await table.step('mortgage')
    await table.step('redeem')
    expect(await left(table)).toBe(full - HOUR)
  })
})

describe('an offer', () => {
  async function offered(clock) {
    const table = await server.table(2, { clock })
    await untilTurnOf(table, 0)
    await pass(server, 60)
    const { id, player } = await table.due()
    const full = await left(table)
    const { game } = await player.play(table.id, id, { kind: 'offer', offer: offerOf(1, 39, 5) })
    return { table, full, answer: game.decisions[1] }
  }

  it.each([
    [3 * DAY, DAY],
    [HOUR, HOUR],
  ])(
    "on a clock of %i s stays open for %i s, while its proposer's clock waits",
    async (decisionSeconds, open) => {
      const { table, full, answer } = await offered({ decisionSeconds })
      expect(timeTo(server, answer)).toBe(open)
      await pass(server, open)
      expect(await timeouts(table)).toMatchObject([{ seat: 1, kind: 'refuse' }])
      expect(await left(table)).toBe(full)
    },
  )

  it.each([
    ['is answered', 1, 'refuse', [0]],
    ['lapses', null, null, [0]],
    ['is withdrawn', 0, 'withdraw', []],
  ])('that %s tells a proposer who was waiting that their clock runs again', async (_, seat, kind, told) => {
    const { table } = await offered({ decisionSeconds: 3 * DAY })
    await server.work()
    await table.players[0].subscribe('https://hooks.test/', ['turn.due'])
    if (kind) await table.players[seat].play(table.id, (await table.read()).decisions[seat].id, { kind })
    await pass(server, DAY)
    expect(server.told(table.id).map(({ data }) => data.seat)).toEqual(told)
  })

  it('costs its recipient no time and no expiry, and its proposer no time', async () => {
    const { table, full, answer } = await offered({ bank: {} })
    const before = await banks(table)
    await pass(server, 5 * HOUR)
    await table.players[1].play(table.id, answer.id, { kind: 'refuse' })
    expect(await banks(table)).toEqual(before)

    for (let offers = 0; offers < 2; offers++) {
      await table.players[0].play(table.id, (await table.due()).id, {
        kind: 'offer',
        offer: offerOf(1, 39, 5),
      })
      await pass(server, DAY)
    }
    expect(await timeouts(table)).toHaveLength(2)
    expect(await left(table)).toBe(full)
    expect((await server.games.load(table.id)).record.seats[1].expiries).toBe(0)
  })
})

describe('a pause', () => {
  it('needs everyone, lasts the shortest time named, and ends by itself', async () => {
    const table = await server.table(3)
    await pause(table.players[0], table, 10)
    expect(await pause(table.players[1], table, 4)).toMatchObject({
      pausedUntil: null,
      seats: [{ pauseDays: 10 }, { pauseDays: 4 }, { pauseDays: null }],
    })
    expect(await left(table)).toBe(2 * DAY)
    await pause(table.players[2], table)
    expect(await left(table)).toBe(6 * DAY)
    await pass(server, 5 * DAY)
    expect(await table.read('seq pausedUntil')).toEqual({ seq: 1, pausedUntil: null })
    await pass(server, DAY)
    expect(await timeouts(table)).toHaveLength(1)
  })

  it('lasts 30 days at most, cannot be lengthened while it runs, and any player ends it', async () => {
    const table = await server.table()
    expect(await refusal(pause(table.players[0], table, 31))).toBe('INVALID_INPUT')
    for (const player of table.players) await pause(player, table)
    await pass(server, 10 * DAY)
    for (const player of table.players) await pause(player, table)
    expect(await left(table)).toBe(22 * DAY)
    expect((await resume(table.players[1], table)).pausedUntil).toBeNull()
    expect(await left(table)).toBe(2 * DAY)
  })

  it('is no longer asked for 7 days after the first vote, whether or not a worker has noticed', async () => {
    const slow = { clock: { decisionSeconds: 14 * DAY } }
    const [unswept, swept] = [await server.table(3, slow), await server.table(3, slow)]
    const votes = async (table) =>
      (await table.read('seats { pauseDays }')).seats.map((seat) => seat.pauseDays)
    for (const table of [unswept, swept]) await pause(table.players[0], table, 5)
    await pass(server, 7 * DAY - 1)
    for (const table of [unswept, swept]) await pause(table.players[1], table, 4)
    expect(await votes(swept)).toEqual([5, 4, null])

    server.advance(1)
    expect((await pause(unswept.players[2], unswept, 3)).pausedUntil).toBeNull()
    await server.work()
    expect(await votes(swept)).toEqual([null, null, null])
    expect(await votes(unswept)).toEqual([null, null, 3])
  })

  it('that is asked for anew has its full 7 days, and once begun outlasts them', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: 14 * DAY } })
    await pause(table.players[0], table)
    await resume(table.players[1], table)
    await pass(server, 6 * DAY)
    await pause(table.players[0], table)
    await pass(server, 6 * DAY)
    const { pausedUntil } = await pause(table.players[1], table)
    expect(pausedUntil).not.toBeNull()
    await pass(server, 2 * DAY)
    expect(await table.read('pausedUntil')).toEqual({ pausedUntil })
  })

  it.each([
    ['resigns', (table, player) => player.resign(table.id)],
    ['deletes their account', (_, player) => player.mutate('deleteAccount', {}, '')],
    [
      'gets a stand-in',
      (table) => server.games.change(table.id, (draft) => draft.updateSeat(2, { expiries: 3 })),
    ],
  ])('C47 begins when the only player who has not agreed %s', async (_, go) => {
    const table = await server.table(3)
    await table.players[0].subscribe('https://hooks.test/', ['pause.started'])
    for (const player of table.players.slice(0, 2)) await pause(player, table, 4)
    await go(table, table.players[2])
    await server.work()
    expect(timeTo(server, { deadline: (await table.read('pausedUntil')).pausedUntil })).toBe(4 * DAY)
    expect(await left(table)).toBe(6 * DAY)
    expect(server.told(table.id)).toMatchObject([{ data: { by: null } }])
  })

  it('C47 is no longer asked for once its only voter has left, and does not begin on lapsed votes', async () => {
    const slow = { clock: { decisionSeconds: 14 * DAY } }
    const [deserted, lapsed] = [await server.table(3, slow), await server.table(3, slow)]
    await pause(deserted.players[2], deserted)
    await deserted.players[2].resign(deserted.id)
    const unasked = { pausedUntil: null, seats: Array(3).fill({ pauseDays: null }) }
    expect(await deserted.read('pausedUntil seats { pauseDays }')).toEqual(unasked)
    for (const player of lapsed.players.slice(0, 2)) await pause(player, lapsed)
    server.advance(7 * DAY)
    await lapsed.players[2].resign(lapsed.id)
    expect(await lapsed.read('pausedUntil seats { pauseDays }')).toEqual(unasked)
  })

  it('is turned down by one player, and is no business of an outsider', async () => {
    const table = await server.table(2, { visibility: 'PUBLIC' })
    await pause(table.players[0], table)
    expect(await refusal(resume(await server.register(), table))).toBe('FORBIDDEN')
    await resume(table.players[1], table)
    expect((await pause(table.players[1], table)).pausedUntil).toBeNull()
  })
})

describe('a vacation', () => {
  it('stops the clocks of games that allow it, those joined during it included', async () => {
    const [rival, me] = await server.people(2)
    const toMyTurn = async (clock) => {
      const table = await server.table([rival, me], { clock })
      await untilTurnOf(table, 1)
      return table
    }
    const [allowing, forbidding] = [await toMyTurn({}), await toMyTurn({ vacations: false })]
    await leave(me, 7)
    const later = await toMyTurn({})
    expect([await left(allowing), await left(forbidding), await left(later)]).toEqual([
      9 * DAY,
      2 * DAY,
      9 * DAY,
    ])
    expect((await allowing.read('seats { awayUntil }')).seats[1].awayUntil).not.toBeNull()
  })

  it.each([
    [{ decisionSeconds: 30 }, 30],
    [{ decisionSeconds: HOUR - 1 }, HOUR - 1],
    [{ bank: { initialSeconds: 600 } }, 600],
    [{ decisionSeconds: HOUR }, HOUR + 30 * DAY],
  ])('C46 of 30 days leaves a clock of %j with %i s', async (clock, seconds) => {
    const table = await server.table(2, { clock })
    expect((await table.read('clock { vacations }')).clock.vacations).toBe(seconds > HOUR)
    // Release 1.0.0 stored this for a clock of any length.
    await server.sql`
      UPDATE games SET clock = (clock::jsonb || '{"vacations":true}')::json, version = version + 1 WHERE id = ${table.id}`
    await leave((await table.due()).player, 30)
    expect(await left(table)).toBe(seconds)
    await table.players[0].resign(table.id)
  })

  it('comes from a yearly allowance, to which days not begun return', async () => {
    // Far from New Year, whatever today's date is.
    server.advance((Date.UTC(server.clock().getUTCFullYear() + 1, 5) - server.clock().getTime()) / 1000)
    const me = await server.register()
    expect((await leave(me, 20)).daysLeft).toBe(10)
    expect(await refusal(leave(me, 1))).toBe('ILLEGAL_ACTION')
    server.advance(2.5 * DAY)
    const back = await comeBack(me)
    const sameYear = await server.sql`SELECT vacation_days FROM users WHERE id = ${me.user.id}`
    expect([back.until, sameYear[0].vacation_days]).toEqual([null, 3])

    await leave(me, 1)
    await comeBack(me)
    server.advance(366 * DAY)
    expect(await me.ask('{ myVacation { daysLeft } }')).toEqual({ daysLeft: 30 })
    await leave(me, 1)
    server.advance(HOUR)
    await comeBack(me)
    expect(await refusal(leave(me, 30))).toBe('LIMIT_EXCEEDED')
  })

  it('C19 and a pause, overlapping, put a 5-day clock off by just their span, and neither refills it', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: 5 * DAY } })
    const { player } = await table.due()
    await pass(server, DAY)
    await leave(player, 10)
    await pass(server, 3 * DAY)
    for (const each of table.players) await pause(each, table, 5)
    await pass(server, DAY)
    await comeBack(player)
    expect(await left(table)).toBe(8 * DAY)
    await pass(server, 8 * DAY - 1)
    expect(await timeouts(table)).toEqual([])
    await pass(server, 1)
    expect(await timeouts(table)).toHaveLength(1)
  })

  it('C18 that moves a deadline leaves only the new one to fire, though a job for the old one comes', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: HOUR } })
    await leave((await table.due()).player, 1)
    await pass(server, HOUR)
    await server.sql`UPDATE decisions SET due_at = ${server.clock()} WHERE game_id = ${table.id}`
    await pass(server, DAY - 1)
    expect(await timeouts(table)).toEqual([])
    await pass(server, 1)
    expect(await timeouts(table)).toHaveLength(1)
  })
})

describe('an outage', () => {
  async function outage(seconds) {
    const table = await server.table(3, { clock: { decisionSeconds: 100 } })
    await table.playUntil(atAuction)
    await pass(server, 40)
    await server.goDown(seconds)
    await server.work()
    return table
  }

  it('of over five minutes moves every deadline by its length before any fires', async () => {
    const table = await outage(3 * DAY)
    expect(await timeouts(table)).toEqual([])
    expect((await table.read()).decisions.map((decision) => timeTo(server, decision))).toEqual([60, 60, 60])
    await pass(server, 60)
    expect(await timeouts(table)).toHaveLength(3)
  })

  it.each([HOUR, 3 * DAY])('of %i s costs an open offer and its proposer no time', async (seconds) => {
    const table = await server.table()
    await untilTurnOf(table, 0)
    await table.players[0].play(table.id, (await table.due()).id, { kind: 'offer', offer: offerOf(1, 39, 5) })
    await pass(server, HOUR)
    await server.goDown(seconds)
    await server.games.uptime.confirm()
    await server.work()
    await pass(server, 23 * HOUR - 1)
    expect(await timeouts(table)).toEqual([])
    await pass(server, 1)
    expect(await timeouts(table)).toMatchObject([{ kind: 'refuse' }])
    expect(await left(table)).toBe(2 * DAY)
  })

  it('is not charged to a player who moves before any worker has woken', async () => {
    const table = await server.table(2, { clock: { bank: {} }, manager: { edition: 'ODESSA' } })
    const { seat } = await table.due()
    await server.goDown(2 * DAY)
    await table.step()
    expect((await banks(table))[seat]).toBe(72)
  })

  it('of five minutes moves none', async () => {
    expect(await timeouts(await outage(300))).toHaveLength(3)
  })
})
