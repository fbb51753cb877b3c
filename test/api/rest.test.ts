import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import openapiTS, { astToString } from 'openapi-typescript'
import ts from 'typescript'
import { describe, expect, it, onTestFinished } from 'vitest'
import { parse } from 'yaml'
import { playGame } from '../../examples/rest-client.js'
import { upperSnake } from '../../src/operations/spelling.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { settleGame } from '../../src/features/games/settle.js'
import { NOTICES } from '../../src/operations/notice.js'
import { titles } from '../../src/rules/titles/index.js'
import { refusal } from '../support/client.js'
import { pass } from '../support/by-post.js'
import { expectDocumented, rest } from '../support/rest.js'
import { ratedTable } from '../support/rated.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const served = await (await server.nobody.get('/openapi.json')).json()

it('openapi/openapi.yaml is what the server serves (`npm run schema` writes it)', () => {
  expect(parse(readFileSync('openapi/openapi.yaml', 'utf8'))).toEqual(served)
})

it('a client generated from the document compiles, and plays a whole game', async () => {
  mkdirSync('node_modules/.cache', { recursive: true })
  const folder = mkdtempSync('node_modules/.cache/rest-client-')
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(
    join(folder, 'makler.d.ts'),
    astToString(await openapiTS(served, { defaultNonNullable: false })),
  )
  copyFileSync('examples/rest-client.ts', join(folder, 'client.ts'))
  const program = ts.createProgram([join(folder, 'client.ts')], {
    strict: true,
    skipLibCheck: true,
    types: [],
  })
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([])

  const game = await playGame(server.url, ['Anna', 'Boris'])
  expect(game).toMatchObject({ status: 'FINISHED', ending: expect.any(String) })
  expect(game.seats.map(({ place }) => place)).toContain(1)
})

it.each(titles.map(({ id }) => upperSnake(id)))(
  '%s: replies keep to their schemas, and the export verifies',
  async (title) => {
    const table = await server.table(3, { title, circles: 4, circle: 'ROUND' })
    const path = `/v1/games/${table.id}`
    for (const player of table.players) {
      await rest(player, `GET ${path}`)
      await rest(player, `GET ${path}/moves`)
      await rest(player, `PATCH ${path}/orders`, { preset: 'AUTOPILOT' })
    }
    await server.work()
    const [player] = table.players
    const game = await rest(player, `GET ${path}`)
    expect(game.status).toBe('FINISHED')
    expect((await rest(player, `GET ${path}/moves?first=500`)).items).toHaveLength(game.seq)
    expect((await rest(player, `GET ${path}/as-of/${game.seq}`)).state).toEqual(game.state)
    expect((await rest(player, `GET ${path}/components`)).board.length).toBeGreaterThan(20)
    expect(verifyExport(titles, await rest(player, `GET ${path}/export`))).toMatchObject({
      sound: true,
    })
  },
)

it('C12 a running game shows nobody its seed, its decks or the actions of another seat', async () => {
  const table = await server.table(2, { visibility: 'PUBLIC' })
  const { player } = await table.step('roll')
  for (const viewer of [server.nobody, table.players.find((each) => each !== player)]) {
    const game = await rest(viewer, `GET /v1/games/${table.id}`)
    const [setup, roll] = (await rest(viewer, `GET /v1/games/${table.id}/moves`)).items
    expect(game.fairness.seed).toBeNull()
    expect(
      game.decisions.filter(({ seat }) => seat !== game.mySeat).flatMap(({ actions }) => actions),
    ).toEqual([])
    expect(Object.keys(setup.events.find(({ type }) => type === 'shuffled'))).toEqual([
      'type',
      'deck',
      'text',
    ])
    expect(roll.action).toBeNull()
  }
})

it("an ETag follows what its viewer sees: a move, but neither a rival's orders nor a running bank", async () => {
  const table = await server.table(2, { clock: { bank: {} } })
  const { player } = await table.due()
  const rival = table.players.find((each) => each !== player)
  const path = `/v1/games/${table.id}`
  const etag = (await player.get(path)).headers.get('etag')
  const poll = (viewer = player, headers = {}) =>
    viewer.at(server.url, { 'if-none-match': `"other", ${etag}`, ...headers }).get(path)

  await rest(rival, `PATCH ${path}/orders`, { manager: {}, maxTurns: 7, queue: [{ build: 1 }] })
  server.advance(30)
  const unchanged = await poll()
  expect([unchanged.status, unchanged.headers.get('etag'), await unchanged.text()]).toEqual([304, etag, ''])
  expect((await poll(rival)).status).toBe(200)
  expect((await poll(player, { 'accept-language': 'ru' })).status).toBe(200)
  await table.step()
  expect((await poll()).status).toBe(200)
})

it("a title's board follows the options asked for, as a game's does", async () => {
  const board = (options: string) =>
    rest(server.nobody, `GET /v1/titles/MANAGER/components?${new URLSearchParams({ options })}`)
  const host = await server.register()
  const { id } = await host.create({ manager: { edition: 'ODESSA' } })
  const { options } = await rest(host, `GET /v1/games/${id}`)
  const usual = await rest(server.nobody, 'GET /v1/titles/MANAGER/components')
  const chosen = await board(JSON.stringify(options))
  expect(chosen).toEqual(await rest(host, `GET /v1/games/${id}/components`))
  expect(chosen.board).not.toEqual(usual.board)
  expect(await board('{}')).toEqual(usual)
  for (const bad of ['', '{', 'null', '[]', '{"edition":"atlantis"}', '{"editon":"odessa"}'])
    expect([bad, await refusal(board(bad))]).toEqual([bad, 'INVALID_INPUT'])
})

it('lists are filtered and paged by their query', async () => {
  const host = await server.register()
  const open = (title) => rest(host, 'POST /v1/games', { title, seats: 4, visibility: 'PUBLIC' })
  const games = [await open('RAT_RACE'), await open('RAT_RACE'), await open('COSMOS')]
  const query = 'title=RAT_RACE&seats=4&withBots=false&first=1'
  const first = await rest(server.nobody, `GET /v1/games?${query}`)
  const second = await rest(server.nobody, `GET /v1/games?${query}&after=${first.pageInfo.endCursor}`)
  expect([...first.items, ...second.items].map(({ id }) => id).sort()).toEqual(
    [games[0].id, games[1].id].sort(),
  )
  expect((await rest(host, 'GET /v1/me/games?status=OPEN&status=ACTIVE')).items).toHaveLength(3)
  expect((await rest(host, 'GET /v1/me/games?status=FINISHED')).items).toEqual([])
})

it("shows a rival's ratings, and who would not hear of their turn", async () => {
  const table = await ratedTable(server)
  const [winner, loser] = table.players
  await winner.subscribe('https://bot.example/makler', ['turn.due'])
  expect(await rest(winner, `GET /v1/games/${table.id}/unreachable-seats`)).toEqual([1])
  await loser.resign(table.id)
  await settleGame(server.games, await server.games.load(table.id))
  const ratings = (id) => rest(loser, `GET /v1/users/${id}/ratings`)
  expect(await ratings(winner.user.id)).toMatchObject([{ user: winner.user, title: 'MANAGER', wins: 1 }])
  for (const id of [table.id, '%00']) expect(await refusal(ratings(id))).toBe('NOT_FOUND')
})

/** Causes every notice of a pause, a deal and a hand-over for `player`. */
async function haggleAndHandOver(player, rival) {
  const table = await server.table([player, rival], { manager: { edition: 'ODESSA' } })
  const game = `/v1/games/${table.id}`
  const [pause, resume] = ['pause', 'resume'].map((step) => (who) => rest(who, `POST ${game}/${step}`, {}))
  for (const voters of [[player, rival], [rival], [player]]) {
    for (const voter of voters) await pause(voter)
    await resume(rival)
  }

  const owned = async () => (await rest(player, `GET ${game}/tradable`)).find(({ seat }) => seat === 0)
  while (!(await owned()) || (await table.due()).kind !== 'turn') await table.step('buy')
  const [plot, cash] = [{ items: [(await owned()).item] }, { cash: 1 }]
  const sell = () => rest(player, `POST ${game}/deals`, { offer: { to: 1, give: plot, take: cash } })
  const buy = (counterTo) =>
    rest(rival, `POST ${game}/deals`, { offer: { to: 0, give: cash, take: plot }, counterTo })
  const answer = ({ id }, accept) => rest(rival, `POST /v1/deals/${id}/answer`, { accept })
  await rest(rival, `POST /v1/deals/${(await buy((await sell()).id)).id}/withdraw`)
  await answer(await sell(), false)
  await buy(null)
  await answer(await sell(), true)

  const { code } = await rest(rival, `POST ${game}/seat-offers`, { seat: 1 })
  await rest(await server.register(), 'POST /v1/seat-offers/take', { code })
  await server.work()
}

it('webhooks are sent what the document says', async () => {
  expect(Object.keys(served.webhooks).sort()).toEqual([...NOTICES.keys(), 'ping'].sort())

  const [player, rival] = await server.people(2)
  const { webhook } = await player.subscribe('https://bot.example/makler', [...NOTICES.keys()])
  await rest(player, `POST /v1/webhooks/${webhook.id}/ping`)
  await rest(rival, `POST /v1/games/${(await rival.create()).id}/invitations`, { name: player.user.name })
  const table = await server.table([player, rival], { clock: { decisionSeconds: 100 } })
  await rest(rival, `POST /v1/games/${table.id}/chat`, { text: `@${player.user.name} hello` })
  while ((await table.read()).status === 'ACTIVE') for (const seconds of [90, 10]) await pass(server, seconds)

  await haggleAndHandOver(player, rival)

  const league = await rest(rival, 'POST /v1/leagues', { name: 'Cup', rounds: 1, title: 'MANAGER', seats: 2 })
  for (const member of [player, rival]) await rest(member, 'POST /v1/leagues/join', { invite: league.invite })
  await rest(rival, `POST /v1/leagues/${league.id}/start`)
  const [{ gameId }] = await rest(rival, `GET /v1/leagues/${league.id}/tables`)
  await rest(rival, `POST /v1/games/${gameId}/end`, {})
  await server.work()

  const bodies = server.posts.map(({ body }) => JSON.parse(body))
  for (const body of bodies)
    expectDocumented(body, 'webhooks', body.type, 'post', 'requestBody', 'content', 'application/json')
  const unseen = Object.keys(served.webhooks).filter((type) => !bodies.some((body) => body.type === type))
  expect(unseen.sort()).toEqual(['channel.disabled', 'offer.answered', 'webhook.disabled'])
})

describe('the ledger', () => {
  it('ends on the cash of each seat', async () => {
    const table = await server.table(2, { circles: 3 })
    const { seats } = await table.playUntil(({ status }) => status === 'FINISHED', 'buy')
    const [head, ...rows] = (await rest(table.players[0], `GET /v1/games/${table.id}/ledger.csv`))
      .trim()
      .split('\r\n')
      .map((row) => row.split(','))
    const cash = []
    for (const row of rows) {
      for (const side of ['from', 'to']) {
        const [seat, balance] = ['seat', 'balance'].map((column) => row[head.indexOf(`${side}_${column}`)])
        if (seat !== '') cash[seat] = Number(balance)
      }
    }
    expect(cash).toEqual(seats.map((seat) => seat.cash))
  })

  it('lets no name become a formula', async () => {
    const names = ['=1+1', '@SUM(A1)', 'Я;-2', 'a,"+3']
    const table = await server.table(await Promise.all(names.map(server.register)))
    const response = await table.players[0].get(`/v1/games/${table.id}/ledger.csv`)
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8')
    const csv = Buffer.from(await response.arrayBuffer()).toString()
    expect(csv).toMatch(/^\uFEFFseq,/)
    for (const cell of ["'=1+1", "'@SUM(A1)", `"Я;'-2"`, `"a,'""+3"`]) expect(csv).toContain(`,${cell},`)
  })
})

describe('bad input', async () => {
  const table = await server.table()
  const [player] = table.players
  const game = `/v1/games/${table.id}`

  it.each([
    ['POST /v1/games', { title: 'MANAGER', seats: 2, circles: 20 }, 'INVALID_INPUT', /circles/],
    ['POST /v1/games', { title: 'CHESS', seats: 2 }, 'INVALID_INPUT', /title/],
    [
      'POST /v1/games',
      { title: 'COSMOS', seats: 2, options: { edition: 'odessa' } },
      'INVALID_INPUT',
      /edition/,
    ],
    ['POST /v1/games', [], 'INVALID_INPUT', /object/],
    ['POST /v1/users', { name: 'a\0' }, 'INVALID_INPUT', /name/],
    [`POST ${game}/chat`, { text: '\ud800' }, 'INVALID_INPUT', /text/],
    [`POST ${game}/moves`, undefined, 'INVALID_INPUT', /decisionId/],
    [`GET ${game}/moves?first=many`, undefined, 'INVALID_INPUT', /first/],
    [`GET ${game}/moves?first=501`, undefined, 'LIMIT_EXCEEDED', /500/],
    [`GET ${game}/as-of/99999999999`, undefined, 'INVALID_INPUT', /seq/],
    [`GET ${game}/as-of/2`, undefined, 'NOT_FOUND', /no move 2/],
    [`GET ${game}/export`, undefined, 'FORBIDDEN', /over/],
    ['GET /v1/me/games?after=%00', undefined, 'INVALID_INPUT', /cursor/],
    ['GET /v1/games/%00/export', undefined, 'NOT_FOUND', /game/],
    [`GET /v1/games/${table.id.toUpperCase()}x`, undefined, 'NOT_FOUND', /game/],
    ['GET /v1/games/%ff', undefined, 'INVALID_INPUT', /url/],
  ])('%# is a coded problem', async (line, body, code, message) => {
    await expect(rest(player, line, body)).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    })
  })

  it.each([
    ['application/json', '{', 400],
    ['application/json', '{"__proto__": {}}', 400],
    ['application/x-www-form-urlencoded', 'text=hello', 415],
  ])('%s %s is not read', async (type, body, status) => {
    const headers = { ...player.headers, 'content-type': type }
    const response = await fetch(`${server.url}${game}/chat`, { method: 'POST', headers, body })
    expect(await response.json()).toMatchObject({ status, code: 'INVALID_INPUT' })
  })

  it('C10 a repeated move gives the first answer, and another one is stale', async () => {
    const { player, id } = await table.due()
    const send = (kind) => rest(player, `POST ${game}/moves`, { decisionId: id, action: { kind } })
    expect(await refusal(send('fly'))).toBe('ILLEGAL_ACTION')
    const first = await send('roll')
    expect(await send('roll')).toEqual(first)
    expect(await refusal(send('fly'))).toBe('STALE_DECISION')
  })
})
