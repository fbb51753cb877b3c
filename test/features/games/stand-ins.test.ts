import { describe, expect, it } from 'vitest'
import { upperSnake } from '../../../src/operations/spelling.js'
import { playHeldGames } from '../../../src/features/games/automatic/held.js'
import { deadlines } from '../../../src/features/games/jobs.js'
import { CLAIM_SECONDS } from '../../../src/infra/queue/claims.js'
import { claimRuns } from '../../../src/features/games/automatic/held-games-store.js'
import { titles } from '../../../src/rules/titles/index.js'
import { finished, refusal, Table } from '../../support/client.js'
import { freshEmbedded } from '../../support/embedded.js'
import { carryOn, DAY, dealing, logOf, offerOf, pass, setOrders, untilTurnOf } from '../../support/by-post.js'
import { SEED, testServer } from '../../support/server.js'
import { manager, managerWith } from '../../support/variants.js'

const server = await testServer()
const terms = { clock: { decisionSeconds: 60 }, manager: { edition: 'ODESSA' } }

const standIns = async (table) => (await table.read('seats { standIn }')).seats.map(({ standIn }) => standIn)
const sourcesOf = async (table, seat) =>
  (await logOf(server, table)).filter((move) => move.seat === seat).map(({ source }) => source)

/** Everyone but one seat answers, and that seat's clock runs out, until the given condition holds. */
async function playWithout(own, table, absent, done) {
  while (!(await done())) {
    const present = (await table.read()).decisions.find(({ seat }) => seat !== absent)
    if (!present) await pass(own, 60)
    else {
      const { decisions } = await table.players[present.seat].game(table.id)
      const { kind, target } = decisions
        .find(({ id }) => id === present.id)
        .actions.find(({ isDefault }) => isDefault)
      await table.players[present.seat].play(table.id, present.id, { kind, target })
    }
  }
}

describe('a player who vanishes', () => {
  it('C17 gets a stand-in after three expiries, and the other three finish the game', async () => {
    const table = await server.table(4, { ...terms, circles: 6 })
    await playWithout(server, table, 2, async () => finished(await table.read()))
    const sources = await sourcesOf(table, 2)
    expect(sources.slice(0, 3)).toEqual(['TIMEOUT', 'TIMEOUT', 'TIMEOUT'])
    expect(new Set(sources.slice(3))).toEqual(new Set(['BOT']))
    expect(await standIns(table)).toEqual([false, false, true, false])
  })

  it('takes the seat back by carryOn, and not by setting orders', async () => {
    const table = await server.table(2, terms)
    await playWithout(server, table, 1, async () => (await standIns(table))[1])
    await setOrders(table.players[1], table, { maxTurns: 7 })
    expect(await standIns(table)).toEqual([false, true])
    await carryOn(table.players[1], table)
    expect(await standIns(table)).toEqual([false, false])
    expect((await untilTurnOf(table, 1)).decisions).toMatchObject([{ seat: 1 }])
  })

  it('has the count reset by a move of their own, and not by one of their orders', async () => {
    const table = await server.table(2, terms)
    const expiries = async () => (await server.games.load(table.id)).record.seats[1].expiries
    await playWithout(server, table, 1, async () => (await expiries()) === 2)
    await untilTurnOf(table, 1)
    await table.step()
    expect(await expiries()).toBe(0)

    await setOrders(table.players[1], table, { preset: 'ASSIST' })
    const { seq } = await table.read()
    await playWithout(server, table, 1, async () => (await standIns(table))[1])
    const since = (await logOf(server, table))
      .filter((move) => move.seq > seq && move.seat === 1)
      .map(({ source }) => source)
    expect(since.filter((source) => source === 'TIMEOUT')).toHaveLength(3)
    expect(since.slice(since.indexOf('TIMEOUT'), since.lastIndexOf('TIMEOUT'))).toContain('ORDERS')
  })

  it('has a stand-in who refuses even a gift of a trade', async () => {
    const own = await testServer({ ...dealing(manager, { 39: 0 }), databaseUrl: (await freshEmbedded()).url })
    const table = await own.table(2, terms)
    await playWithout(own, table, 1, async () => (await standIns(table))[1])
    await untilTurnOf(table, 0)
    const { move } = await table.players[0].play(table.id, (await table.due()).id, {
      kind: 'offer',
      offer: offerOf(1, 39, 1),
    })
    expect((await logOf(own, table))[move.seq]).toMatchObject({ seat: 1, source: 'BOT', kind: 'refuse' })
  })
})

describe('when every person has gone', () => {
  async function deserted(more) {
    const table = await server.table(2, { clock: terms.clock, ...more })
    while ((await table.read()).status === 'ACTIVE') await pass(server, 60)
    return table
  }

  it('an untimed game is abandoned by a move, its players are told, and its record opens', async () => {
    const people = await server.people(2)
    await people[0].subscribe('https://hooks.test/', ['game.finished'])
    const table = await server.table(people, terms)
    while ((await table.read()).status === 'ACTIVE') await pass(server, 60)

    const game = await table.read('status ending decisions { id } seats { place } fairness { seed }')
    expect(game).toMatchObject({
      status: 'ABANDONED',
      ending: 'deserted',
      decisions: [],
      seats: [{ place: null }, { place: null }],
    })
    expect(game.fairness.seed).not.toBeNull()
    expect((await logOf(server, table)).at(-1)).toMatchObject({
      source: 'SYSTEM',
      events: [{ type: 'abandoned' }],
    })
    expect(server.told(table.id)).toHaveLength(1)
    expect((await people[0].get(`/v1/games/${table.id}/export`)).status).toBe(200)
  })

  it.each(titles.map(({ id }) => id))('a timed game of %s is played out to its ranking', async (id) => {
    const table = await deserted({ title: upperSnake(id), circles: 12, circle: 'ROUND' })
    expect(await table.read('status seats { place }')).toMatchObject({
      status: 'FINISHED',
      seats: expect.arrayContaining([{ place: 1 }]),
    })
    expect(await sourcesOf(table, 0)).toContain('BOT')
  })
})

describe('bots', () => {
  it('take the last seats, and the game starts when the people are there', async () => {
    const [host, guest] = await server.people(2)
    const open = await host.create({ seats: 4, bots: 2 })
    expect(open.status).toBe('OPEN')
    await guest.join(open)
    const game = await guest
      .at(server.url, { 'accept-language': 'ru' })
      .game(open.id, 'status seats { name isBot user { id } }')
    expect(game).toMatchObject({
      status: 'ACTIVE',
      seats: [
        { isBot: false },
        { isBot: false },
        { name: 'Бот 3', isBot: true, user: null },
        { name: 'Бот 4' },
      ],
    })
    expect(await refusal(host.create({ seats: 2, bots: 2 }))).toBe('INVALID_INPUT')
  })

  it('play at once against one person, and leave their seats to no stranger', async () => {
    const me = await server.register()
    const { id, status } = await me.create({ seats: 3, bots: 2, circles: 5, visibility: 'PUBLIC' })
    expect(status).toBe('ACTIVE')
    const table = new Table(id, [me])
    expect((await server.nobody.game(id)).mySeat).toBeNull()
    await table.playUntil(finished)
    expect(new Set(await sourcesOf(table, 2))).toEqual(new Set(['BOT']))
  })

  it('make a bounded run of moves in a request and in a job, and are picked up again after a lost job', async () => {
    const own = await testServer({ databaseUrl: (await freshEmbedded()).url, newSeed: () => SEED })
    const me = await own.register()
    const { id, seq } = await me.create({
      title: 'RAT_RACE',
      seats: 4,
      bots: 3,
      orders: 'AUTOPILOT',
      circles: 60,
      circle: 'ROUND',
      clock: { decisionSeconds: 1 },
    })
    expect(seq).toBe(61)
    const lost = await claimRuns(own.sql, own.clock(), own.games.allowances.pace(own.clock()))
    expect(lost).toMatchObject([{ gameId: id }])
    expect(await playHeldGames(own.games)).toBe(0)
    own.advance(CLAIM_SECONDS)
    expect(await playHeldGames(own.games)).toBe(1)
    expect((await me.game(id)).seq).toBeOneOf([71, 261])
    await own.work()
    expect((await me.game(id)).status).toBe('FINISHED')
    const sources = await own.sql`SELECT DISTINCT source FROM moves WHERE game_id = ${id}`
    expect(sources, 'the lost job outlasted the clock').not.toContainEqual({ source: 'TIMEOUT' })
  })

  it("C14 that throw lose no person's move, and their game is tried less and less often, and ends on the clock", async () => {
    const strategy = () => {
      throw new Error('A broken bot')
    }
    const own = await testServer({ ...managerWith({ strategy }), databaseUrl: (await freshEmbedded()).url })
    const table = await own.table(2, { circles: 2 })
    const { seat } = await table.due()
    await setOrders(table.players[1 - seat], table, { preset: 'AUTOPILOT' })
    const { seq, decisions } = await table.playUntil((game) => game.decisions[0].seat !== seat)
    expect([seq > 1, decisions.length > 0]).toEqual([true, true])

    for (const wait of [15, 30, 60]) {
      expect(await deadlines.claim(own)).toEqual([table.id])
      await expect(deadlines.perform(own, table.id)).rejects.toThrow('A broken bot')
      own.advance(wait - 1)
      expect(await deadlines.claim(own)).toEqual([])
      own.advance(1)
    }
    expect((await table.read()).seq).toBe(seq)

    for (let days = 0; days < 60 && !finished(await table.read()); days += 2) {
      await pass(own, 2 * DAY).catch(({ message }) => expect(message).toBe('A broken bot'))
    }
    expect((await table.read()).status).toBe('FINISHED')
  })
})
