import { readdirSync, readFileSync } from 'node:fs'
import { Webhook } from 'standardwebhooks'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { rebuild } from '../../src/features/games/rebuild/rebuild.js'
import { withDatabase } from '../../src/cli/database.js'
import { type Server, startServer } from '../../src/server/server.js'
import { wireServices } from '../../src/server/services.js'
import { readSettings } from '../../src/server/settings.js'
import { upperSnake } from '../../src/operations/spelling.js'
import { parseExport } from '../../src/features/games/export/parse.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { titles } from '../../src/rules/titles/index.js'
import { Client, Table } from '../support/client.js'
import { freshEmbedded } from '../support/embedded.js'
import { DAY } from '../support/by-post.js'
import { accountOf, figuresOf } from './baseline/figures.js'
import { playOut } from './baseline/games.js'
import { connect, quietly, restore } from './support.js'

/* If one of these fails, a change has broken data that people have. Mend the change, and never the baseline. */

const BASELINES = new URL('baseline/', import.meta.url)
const versions = readdirSync(BASELINES).filter((name) => /^\d/.test(name))
const patiently = { timeout: 60_000 }

describe.for(versions)('the backup of version %s, a year later', (version) => {
  const read = (file: string) => readFileSync(new URL(`${version}/${file}`, BASELINES))
  const expected = JSON.parse(read('expected.json').toString())
  const clock = () => new Date(Date.parse(expected.at) + 365 * DAY * 1000)
  const posts = []
  let server: Server, settings, people: Client[]

  const figures = () => Promise.all(expected.games.map(({ id }) => figuresOf(people[0], id, clock())))
  const accounts = () => Promise.all(people.map(accountOf))
  const exportOf = async (id: string) =>
    Buffer.from(await (await people[0].get(`/v1/games/${id}/export`)).arrayBuffer())
  // An open game lapses within the year.
  const lasting = expected.games.map((game) => (game.status === 'OPEN' ? { id: game.id } : game))

  beforeAll(async () => {
    const place = await freshEmbedded()
    await restore(read('makler.backup'), connect(place))
    settings = readSettings({
      PORT: '0',
      DATABASE_URL: place.url,
      MAKLER_RATE_LIMIT: 'off',
      MAKLER_LOG_LEVEL: 'warn',
      MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8',
    })
    server = await startServer(settings, 'all', {
      clock,
      resolver: async () => ['127.0.0.1'],
      transport: async (post) => (posts.push(post), { status: 204 }),
    })
    people = expected.people.map(({ headers }) => new Client(server.url, headers))
  })
  afterAll(() => server?.close())

  it('holds a running and a finished game of each title that it had', () => {
    for (const title of Object.keys(expected.exports)) {
      const statuses = expected.games
        .filter((game) => game.title.id === upperSnake(title))
        .map(({ status }) => status)
      expect(statuses).toEqual(expect.arrayContaining(['ACTIVE', 'FINISHED']))
    }
    expect(Object.keys(expected.exports).length).toBeGreaterThanOrEqual(6)
  })

  it('knows its people by their tokens and passwords', async () => {
    expect(await accounts()).toEqual(expected.people.map(({ account }) => account))
    const { user } = await new Client(server.url).mutate('signIn', expected.signIn, 'user { name }')
    expect(user.name).toBe(expected.signIn.name)
  })

  it('calls a finished game rated if its ratings say that it counted, however short it was', async () => {
    for (const [each, { account }] of expected.people.entries()) {
      const { nodes } = await people[each].ask(
        '{ myGames(first: 100, status: [FINISHED]) { nodes { rated } } }',
      )
      expect(nodes.filter(({ rated }) => rated)).toHaveLength(
        account.ratings.reduce((sum, { games }) => sum + games, 0),
      )
    }
  })

  it('shows every game as it was, with the same time on each clock', async () => {
    await expect.poll(figures, patiently).toMatchObject(lasting)
  })

  it('sends the webhook that was due, signed with the same secret', async () => {
    await expect.poll(() => posts.some(({ body }) => body.includes('ping')), patiently).toBe(true)
    const { body, headers } = posts.find((post) => post.body.includes('ping'))
    const signature = new Webhook(expected.webhookSecret).sign(headers['webhook-id'], clock(), body)
    expect(headers['webhook-signature']).toBe(signature)
  })

  it('comes to the same when every log is folded from its first move', async () => {
    await withDatabase(settings, 'long', async (db) => {
      await db.sql`DELETE FROM snapshots`
      await db.sql`DELETE FROM ratings`
      const { games } = wireServices(db, settings, { clock })
      expect(await rebuild(games, quietly)).toEqual({
        games: expected.gameCount ?? expected.games.length,
        broken: [],
      })
    })
    expect(await figures()).toMatchObject(lasting)
    expect(await accounts()).toEqual(expected.people.map(({ account }) => account))
  })

  it.for(Object.keys(expected.exports))('verifies the export of %s, and gives it again', async (title) => {
    const saved = read(`exports/${title}.json`)
    expect(verifyExport(titles, parseExport(saved))).toMatchObject({ sound: true })
    const again = await exportOf(expected.exports[title])
    expect(JSON.parse(again.toString())).toMatchObject(JSON.parse(saved.toString()))
  })

  const running = expected.games.filter(({ status }) => status === 'ACTIVE')
  it.for(running.map((game) => [game.title.id, game]))('plays %s on to its end', async ([, game]) => {
    const players = game.seats.flatMap(({ name }) =>
      people.filter((_, each) => expected.people[each].account.name === name),
    )
    const table = new Table(game.id, players)
    const { seat, id } = game.decisions.find(({ kind }) => kind === 'offer') ?? game.decisions[0]
    const { actions } = (await players[seat].game(game.id)).decisions.find((each) => each.id === id)
    const { kind, target } = actions.find(({ isDefault }) => isDefault)
    expect((await players[seat].play(game.id, id, { kind, target })).move.seq).toBe(game.seq + 1)

    await playOut(table)
    expect(verifyExport(titles, parseExport(await exportOf(game.id)))).toMatchObject({ sound: true })
  })
})
