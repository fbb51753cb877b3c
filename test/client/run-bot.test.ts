import { expect, it, onTestFinished, vi } from 'vitest'
import { runBot } from '../../src/client/index.js'
import { standardBot, startGame } from '../../src/rules/library/index.js'
import { observationData } from '../../src/rules/bots/observation-data.js'
import { toObservation } from '../../src/rules/bots/to-observation.js'
import { titles } from '../../src/rules/titles/index.js'
import { upperSnake } from '../../src/operations/spelling.js'
import { PLOTS, propose, reread, sale, tableOfThree } from '../features/deals/support.js'
import { dealing } from '../support/by-post.js'
import { rest } from '../support/rest.js'
import { testServer } from '../support/server.js'
import { manager } from '../support/variants.js'
import { startGateway } from './gateway.js'

const server = await testServer()
const safe = ({ decision }) => decision.actions.find(({ isDefault }) => isDefault)
const online = async () =>
  (await server.nobody.ask('{ onlineBots { nodes { id } } }')).nodes.map(({ id }) => id)

function start(account, bot, options = {}) {
  const stopping = new AbortController()
  const [logged, warned] = [[], []]
  const ended = runBot(bot, {
    url: account.url,
    token: account.headers.authorization,
    name: 'bot.mjs',
    log: (line) => logged.push(line),
    warn: (line) => warned.push(line),
    signal: stopping.signal,
    ...options,
  })
  const stop = () => (stopping.abort(), ended)
  onTestFinished(() => stop().catch(() => undefined))
  return { logged, warned, ended, stop }
}

/** A bot joins with a random salt, and some dice ruin its rival before it has been asked anything. */
function fixSalts() {
  const { fetch } = globalThis
  const fixed = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation((url, { body, ...init } = {}) =>
      fetch(url, { ...init, body: body?.replace(/"salt":"\w+"/, '"salt":"fixed"') }),
    )
  onTestFinished(() => fixed.mockRestore())
}

async function invite(host, guest, terms = {}) {
  const { id } = await host.create({ circles: 3, orders: 'AUTOPILOT', ...terms })
  await host.mutate('invitePlayer', { gameId: id, name: guest.user.name })
  return id
}

const finish = (person, id) =>
  expect
    .poll(async () => (await server.work(), await person.game(id, 'status')).status, {
      interval: 200,
      timeout: 60_000,
    })
    .toBe('FINISHED')

async function sourcesOf(id, seat) {
  const rows =
    await server.sql`SELECT DISTINCT source FROM moves WHERE game_id = ${id} AND seat = ${seat} AND answers IS NOT NULL`
  return rows.map(({ source }) => source)
}

it("joins and plays a game of every title at once, whatever the host's orders, and declines what it is told to", async () => {
  const [host, account] = await server.people(2)
  const unwanted = await invite(host, account, { seats: 3 })
  const ids = []
  for (const { id } of titles) ids.push(await invite(host, account, { title: upperSnake(id) }))
  fixSalts()
  const titlesBySeat = []
  const bot = () => {
    const [play, seen] = [standardBot(), new Set()]
    titlesBySeat.push(seen)
    return (observation) => (seen.add(observation.title), play(observation))
  }
  const { warned, logged } = start(account, bot, { accept: ({ seatCount }) => seatCount === 2 })
  for (const id of ids) {
    await finish(host, id)
    expect(await sourcesOf(id, 1)).toEqual(['PLAYER'])
    expect((await host.game(id)).fairness.salts).toEqual(['fixed'])
  }
  expect(titlesBySeat.map((seen) => [...seen].join()).sort()).toEqual(titles.map(({ id }) => id).sort())
  expect(await host.game(unwanted, 'status invitees { id }')).toEqual({ status: 'OPEN', invitees: [] })
  expect(warned).toEqual([])
  expect([...new Set(logged)]).toEqual(logged)
  expect(logged.join()).toContain('not a bot account')
})

it('shows the bot what it would be shown in memory, and shows that to no other reader', async () => {
  const table = await server.table(2, { visibility: 'PUBLIC' })
  const { player, seat } = await table.due()
  const { match } = await server.games.load(table.id)
  const inMemory = observationData(match, match.questions[0])
  const { observation } = await rest(player, `GET /v1/games/${table.id}/observation`)
  expect(observation).toBe(JSON.stringify(inMemory))
  for (const other of [table.players[1 - seat], server.nobody])
    expect(await other.game(table.id, 'observation')).toEqual({ observation: null })

  const shown = await new Promise((resolve) => start(player, () => (seen) => (resolve(seen), safe(seen))))
  expect(JSON.stringify(shown)).toBe(JSON.stringify(toObservation(inMemory)))
  const local = startGame('manager', { seats: 2 })
  expect(Object.keys(shown)).toEqual(Object.keys(local.observe(local.decisions[0].seat)))
  expect(shown.decision.prompt()).toEqual(inMemory.decision.prompt)
})

it('plays the safe default for a bot that throws, hangs or errs, and shows the decision', async () => {
  const account = await server.register()
  const { id } = await account.create({ bots: 1, circles: 5 })
  const faults = [
    () => {
      throw new Error('no idea')
    },
    () => new Promise(() => undefined),
    () => ({ kind: 'cheat' }),
    () => undefined,
  ]
  const { warned, logged } = start(account, () => (seen) => (faults.shift() ?? safe)(seen), {
    timeoutSeconds: 0.05,
  })
  await expect.poll(() => logged.at(-1)).toMatch(/is over: place \d of 2/)
  expect(warned.map((each) => /bot\.mjs (\w+ \w+)/.exec(each)[1])).toEqual([
    'threw Error',
    'did not',
    'played an',
    'returned nothing',
  ])
  for (const each of warned)
    expect(each).toMatch(
      new RegExp(`^Game ${id}.*The decision was.*legal actions.*safe default is played`, 's'),
    )
  expect(await sourcesOf(id, 0)).toEqual(['PLAYER'])
})

it('goes on after a restart of its own or of the server, is listed while it runs, and ends with its token', async () => {
  const [host, account] = await server.people(2)
  await rest(account, 'POST /v1/me/bot')
  const table = await server.table([host, account])
  const hostMoves = async () => {
    const decision = (await table.read()).decisions.find(({ seat }) => seat === 0)
    if (!decision) return
    const { kind, target } = safe({ decision })
    await host.play(table.id, decision.id, { kind, target })
    await hostMoves()
  }
  const botMoves = () => expect.poll(async () => (await table.read('awaitsMe')).awaitsMe).toBe(true)
  const gateway = await startGateway(server.url)
  await hostMoves()
  const first = start(account.at(gateway.url), () => safe)
  await botMoves()
  await expect.poll(online).toContain(account.user.id)

  gateway.down()
  await hostMoves()
  await expect.poll(() => first.warned).toEqual([expect.stringMatching(/cannot be reached.*Trying again/)])
  gateway.fail({ status: 502 }, 'lose')
  gateway.up()
  await botMoves()
  await first.stop()
  expect(await online()).not.toContain(account.user.id)

  // While it is down, its seat gets a stand-in and orders.
  await server.games.change(table.id, (draft) => draft.updateSeat(1, { expiries: 3 }))
  await account.mutate('setOrders', { gameId: table.id, preset: 'AUTOPILOT' })
  const second = start(account, () => safe)
  await expect
    .poll(() => account.game(table.id, 'myOrders { preset } seats { standIn }'))
    .toEqual({ myOrders: { preset: 'MANUAL' }, seats: [{ standIn: false }, { standIn: false }] })
  const refused = expect(second.ended).rejects.toMatchObject({ reason: 'UNKNOWN_TOKEN' })
  await account.ask('mutation { signOut }')
  await refused
})

it('puts a deal to the bot as an offer', async () => {
  const dealer = await testServer(dealing(manager, PLOTS))
  const { table, first, second, third } = await tableOfThree(dealer)
  const [cheap, dear] = [
    await propose(first, table, sale(first, second, 10)),
    await propose(first, table, sale(first, second, 9_000, 1)),
  ]
  expect(await rest(first, `GET /v1/deals/${cheap.id}/observation`)).toEqual({ observation: null })
  await expect(rest(third, `GET /v1/deals/${cheap.id}/observation`)).rejects.toMatchObject({
    code: 'NOT_FOUND',
  })
  const { warned } = start(second, () => ({ decision: { offer } }) => ({
    kind: offer.take.cash < 100 ? 'accept' : 'refuse',
  }))
  await expect
    .poll(async () => [(await reread(first, cheap)).status, (await reread(first, dear)).status])
    .toEqual(['DONE', 'REFUSED'])
  expect(warned).toEqual([])
})

it('agrees to a pause, and asks for none itself', async () => {
  const [host, account] = await server.people(2)
  const [asked, other] = [await server.table([host, account]), await server.table([host, account])]
  await host.mutate('pauseGame', { gameId: asked.id, days: 2 })
  const { logged, warned } = start(account, () => safe)
  await expect.poll(() => logged).toContain(`Agreed to a pause in game ${asked.id}.`)
  expect((await asked.read('pausedUntil')).pausedUntil).not.toBeNull()
  expect(await other.read('pausedUntil seats { pauseDays }')).toEqual({
    pausedUntil: null,
    seats: [{ pauseDays: null }, { pauseDays: null }],
  })
  expect(warned).toEqual([])
})

it('does not start with a token that only reads', async () => {
  const account = await server.register()
  const { secret: token } = await rest(account, 'POST /v1/me/tokens', { name: 'Reader', scopes: ['READ'] })
  await expect(start(account, () => safe, { token }).ended).rejects.toMatchObject({ reason: 'SCOPE_NEEDED' })
})

it('waits for a server that is down at its start, says so, and can be stopped meanwhile', async () => {
  const gateway = await startGateway(server.url)
  const account = (await server.register()).at(gateway.url)
  gateway.down()
  const stopped = start(account, () => safe)
  await expect.poll(() => stopped.warned).toHaveLength(1)
  await expect(stopped.stop()).resolves.toBeUndefined()

  // A client gives up by the seventh try if its server has never answered.
  gateway.fail(...Array(7).fill({ status: 502 }))
  gateway.up()
  const { logged, warned } = start(account, () => safe)
  await expect.poll(() => logged[0], { timeout: 30_000 }).toMatch(/^Playing as/)
  expect(warned[0]).toMatch(/cannot be reached.*Trying again/)
})
