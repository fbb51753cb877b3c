import { randomUUID } from 'node:crypto'
import { build } from 'esbuild'
import { describe, expect, it, onTestFinished } from 'vitest'
import { createClient, MaklerError, verifyWebhook } from '../../src/client/index.js'
import { noBrowser, visit } from '../support/browser.js'
import { upTo } from '../support/live.js'
import { testServer } from '../support/server.js'
import { startGateway } from './gateway.js'

const server = await testServer()
const tokenOf = ({ headers }) => headers.authorization
const newName = () => `Client ${randomUUID().slice(0, 8)}`
const failure = (call) =>
  call.then(
    () => expect.unreachable(),
    (error) => error,
  )

function clientAt(url: string, options = {}) {
  const retries: [string, number][] = []
  const client = createClient({
    url,
    onRetry: ({ code }, seconds) => retries.push([code, seconds]),
    ...options,
  })
  onTestFinished(() => client.close())
  return Object.assign(client, { retries })
}

/** Reads a subscription in the background. */
function collect(items: AsyncIterable<unknown>) {
  const seen = []
  const ended = (async () => {
    for await (const item of items) seen.push(item)
  })()
  return { seen, ended }
}

describe('requests', () => {
  it('sign in, and throw a refusal with its code and reason, in the chosen language', async () => {
    const [name, password] = [newName(), 'a long password']
    const { user } = await clientAt(server.url).register({ name, password })
    const client = clientAt(server.url, { token: 'revoked', language: 'ru' })
    expect(await failure(client.me())).toMatchObject({ code: 'UNAUTHENTICATED', reason: 'UNKNOWN_TOKEN' })
    const { token } = await client.signIn({ name, password })
    expect([client.token, await client.me()]).toEqual([token, user])

    const error = await failure(client.game(randomUUID()))
    expect(error).toBeInstanceOf(MaklerError)
    expect(error).toMatchObject({ code: 'NOT_FOUND', message: expect.stringMatching(/партии/) })
    expect(await failure(client.request('{ nothing }'))).toMatchObject({ code: 'INVALID_INPUT' })
    expect(client.retries).toEqual([])
  })

  it("speak the account's language unless told another", async () => {
    const person = await server.register()
    await person.mutate('updateProfile', { language: 'RU' }, 'id')
    const client = clientAt(server.url, { token: tokenOf(person) })
    expect((await failure(client.game(randomUUID()))).message).toMatch(/партии/)
  })

  it('take an address and a token as people paste them, or say what is wrong', async () => {
    const person = await server.register()
    for (const path of ['/', '/graphql', '/graphiql/', '/v1 '])
      expect(await clientAt(server.url + path, { token: ` "${tokenOf(person)}"\r\n` }).me()).toMatchObject(
        person.user,
      )
    for (const url of ['localhost:4000', '', undefined, 'http://anna:secret@127.0.0.1'])
      expect(() => createClient({ url })).toThrow(/must begin with http:\/\//)
    expect(() => createClient({ url: server.url, token: 'токен' })).toThrow(/Copy it again/)
  })

  it('take effect once when their replies are lost', async () => {
    const gateway = await startGateway(server.url)
    const client = clientAt(gateway.url)
    const twice = (call) => (gateway.fail('lose'), call())
    const { user } = await twice(() => client.register({ name: newName() }))
    const game = await twice(() =>
      client.createGame({ title: 'MANAGER', seats: 2, bots: 1, orders: 'MANUAL' }),
    )
    const [{ id: decisionId, actions }] = game.decisions
    const action = actions.find(({ isDefault }) => isDefault)
    const { move } = await twice(() => client.play({ gameId: game.id, decisionId, action }))
    await twice(() => client.sendMessage({ gameId: game.id, text: 'Hello' }))

    expect(client.retries.map(([code]) => code)).toEqual(Array(4).fill('NO_REPLY'))
    const [counts] = await server.sql`
      SELECT (SELECT count(*)::int FROM seats WHERE user_id = ${user.id}) AS games,
        (SELECT count(*)::int FROM chat_messages WHERE user_id = ${user.id}) AS messages,
        (SELECT json_agg(seq) FROM moves WHERE game_id = ${game.id} AND source = 'PLAYER') AS moves`
    expect(counts).toEqual({ games: 1, messages: 1, moves: [move.seq] })
  })

  it('are not repeated where that could do a thing twice', async () => {
    const gateway = await startGateway(server.url)
    const client = clientAt(gateway.url, { token: tokenOf(await server.register()) })
    const raw = '# A token\nmutation { createToken(input: { name: "raw", scopes: [READ] }) { secret } }'
    gateway.fail('lose', 'lose', { status: 502 })
    for (const call of [
      () => client.createToken({ name: 'helper', scopes: ['PLAY'] }),
      () => client.request(raw),
      () => client.request(raw),
    ])
      expect(await failure(call())).toMatchObject({ code: 'NO_REPLY' })
    expect(gateway.requests).toHaveLength(3)
  })

  it('wait as long as Retry-After says, unless that is longer than they may', async () => {
    const gateway = await startGateway(server.url)
    const client = clientAt(gateway.url, { token: tokenOf(await server.register()) })
    gateway.fail({ status: 429, headers: { 'retry-after': '1' } })
    expect(await client.request('mutation { endVacation { until } }')).toEqual({
      endVacation: { until: null },
    })
    expect(client.retries).toEqual([['RATE_LIMITED', 1]])

    gateway.fail({ status: 503, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } })
    expect((await failure(client.me())).retryAfterSeconds).toBeGreaterThan(3_000)
  })

  it("wait out the server's own rate, but never repeat a document that it stopped halfway", async () => {
    const table = await server.table()
    const [person] = table.players
    const sixty = upTo(60).map(
      (n) => `m${n}: sendMessage(input: { gameId: "${table.id}", text: "${n}" }) { id }`,
    )
    const seconds = server.clock().getTime() / 1000
    server.advance(119.5 - (seconds % 60))
    const waits = []
    const onRetry = ({ reason }, wait) => (waits.push([reason, wait]), server.advance(wait))
    const client = clientAt(server.url, { token: tokenOf(person), onRetry })
    await client.sendMessage({ gameId: table.id, text: 'first' })
    expect(await failure(client.request(`mutation { ${sixty} }`))).toMatchObject({
      code: 'RATE_LIMITED',
      retryAfterSeconds: 1,
    })
    expect(await client.sendMessage({ gameId: table.id, text: 'last' })).toMatchObject({ number: 61 })
    expect(waits).toEqual([[expect.stringMatching(/^TOO_MANY/), 1]])
  })

  it('name an address that is not a Makler server, and stop when aborted', async () => {
    const gateway = await startGateway(server.url)
    const client = clientAt(gateway.url)
    gateway.fail(
      { status: 200, body: '<html>' },
      { status: 301, headers: { location: `${server.url}/graphql` } },
    )
    expect(await failure(client.me())).toMatchObject({ code: 'BAD_REPLY', reason: 'NOT_MAKLER' })
    expect((await failure(client.me())).message).toContain(`redirects to ${server.url}`)

    gateway.down()
    const stopping = new AbortController()
    const waiting = clientAt(gateway.url, { onRetry: () => stopping.abort('enough') })
    expect(await failure(waiting.request('{ me { id } }', {}, stopping))).toBe('enough')
  })
})

describe('subscriptions', () => {
  it("give a game's moves with no gap or repeat across lost connections, and end with it", async () => {
    const gateway = await startGateway(server.url)
    const table = await server.table()
    const client = clientAt(gateway.url, { token: tokenOf(table.players[0]) })
    const [moves, games] = [collect(client.moves(table.id)), collect(client.watchGame(table.id))]
    for (const last of [4, 8]) {
      await table.playUntil(({ seq }) => seq >= last)
      await expect.poll(() => moves.seen.length).toBeGreaterThanOrEqual(last)
      gateway.down()
      await table.playUntil(({ seq }) => seq >= last + 2)
      gateway.up()
    }
    const { seq } = await table.players[1].resign(table.id)
    await Promise.all([moves.ended, games.ended])
    expect(moves.seen.map((move) => move.seq)).toEqual(upTo(seq))
    expect(games.seen.at(-1)).toMatchObject({ status: 'FINISHED', seq })
    expect(client.retries.length).toBeGreaterThan(1)
  })

  it('give the feed with no gap, even if the connection is lost before its first entry', async () => {
    const gateway = await startGateway(server.url)
    const [host, guest] = await server.people(2)
    const token = await clientAt(server.url, { token: tokenOf(guest) }).createToken({
      name: 'Feed',
      scopes: ['READ'],
    })
    const invited = []
    async function invite() {
      const { id } = await host.create()
      await host.mutate('invitePlayer', { gameId: id, name: guest.user.name })
      await server.work()
      invited.push(id)
    }
    await invite()
    const client = clientAt(gateway.url, { token })
    const feed = collect(client.feed())
    await expect.poll(() => gateway.sockets()).toBe(1)
    for (const count of [1, 2]) {
      gateway.down()
      await invite()
      gateway.up()
      await expect.poll(() => feed.seen.length).toBe(count)
    }
    client.close()
    await feed.ended
    expect(feed.seen.map(({ body }) => body.data.gameId)).toEqual(invited.slice(1))

    for await (const entry of clientAt(server.url, { token }).feed({ after: feed.seen[0].cursor })) {
      expect(entry).toEqual(feed.seen[1])
      break
    }
  })

  it('throw a refusal, and ask a token function for a new token', async () => {
    const table = await server.table()
    const stranger = clientAt(server.url)
    expect(await failure(collect(stranger.moves(table.id)).ended)).toMatchObject({ code: 'NOT_FOUND' })
    const tokens = ['expired']
    const client = clientAt(server.url, { token: async () => tokens.shift() ?? tokenOf(table.players[0]) })
    const stopping = new AbortController()
    const { seen, ended } = collect(client.moves(table.id, stopping))
    await expect.poll(() => seen.length).toBe(1)
    stopping.abort()
    await ended
  })
})

it('verifies a webhook, and refuses one that is altered, parsed or signed by another', async () => {
  const person = await server.register()
  const { webhook, secret } = await person.subscribe('https://hooks.test/client')
  await person.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
  await server.work()
  const { body, headers } = server.posts.at(-1)
  expect(verifyWebhook(secret, body, headers)).toEqual(JSON.parse(body))
  expect(verifyWebhook(secret, Buffer.from(body), new Headers(headers)).type).toBe('ping')
  const refused = (reason) => expect.objectContaining({ reason })
  expect(() => verifyWebhook(secret, `${body} `, headers)).toThrow(refused('BAD_SIGNATURE'))
  expect(() => verifyWebhook(`whsec_${'A'.repeat(32)}`, body, headers)).toThrow(refused('BAD_SIGNATURE'))
  expect(() => verifyWebhook(secret, JSON.parse(body), headers)).toThrow(refused('BODY_NOT_RAW'))
  expect(verifyWebhook(secret, await new Response(body).arrayBuffer(), headers).type).toBe('ping')
  expect(() => verifyWebhook(undefined, body, headers)).toThrow(refused('NO_SECRET'))
})

it('takes a URL object, and says so when a token function gives nothing', async () => {
  const url = new URL(server.url)
  expect((await createClient({ url }).request('{ titles { id } }')).titles).not.toEqual([])
  await expect(createClient({ url, token: () => undefined }).me()).rejects.toMatchObject({
    reason: 'MALFORMED_AUTHORIZATION',
  })
})

it.skipIf(noBrowser)(
  'plays and follows a game from a page of another origin, in a small bundle',
  async () => {
    const options = { bundle: true, minify: true, write: false, globalName: 'makler' }
    const [{ text: bundle }] = (await build({ entryPoints: ['src/client/index.ts'], ...options })).outputFiles
    expect(bundle.length).toBeLessThan(80_000)
    const site = await startGateway(server.url)
    site.fail({
      status: 200,
      headers: { 'content-type': 'text/html' },
      body: '<link rel="icon" href="data:,">',
    })
    const page = await visit(site.url)
    await page.addScriptTag({ content: bundle })
    const seen = await page.evaluate(`(async (url) => {
    const client = makler.createClient({ url })
    await client.register({ name: 'In a browser' })
    const { id } = await client.createGame({ title: 'MANAGER', seats: 2, bots: 1, circles: 2 })
    const stopping = new AbortController()
    const bot = () => ({ decision }) => decision.actions.find(({ isDefault }) => isDefault)
    const running = makler.runBot(bot, { url, token: client.token, signal: stopping.signal })
    const moves = []
    for await (const { seq } of client.moves(id)) moves.push(seq)
    stopping.abort()
    await running
    return { moves, game: await client.game(id), reason: await client.game('none').catch(({ code }) => code) }
  })('${server.url}')`)
    expect(seen).toMatchObject({
      moves: upTo(seen.game.seq),
      game: { status: 'FINISHED' },
      reason: 'NOT_FOUND',
    })
  },
)
