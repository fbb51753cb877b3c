import { beforeEach, describe, expect, it } from 'vitest'
import { Metrics } from '../../../src/server/monitor/metrics.js'
import { createLog } from '../../../src/server/log/log.js'
import { readSettings } from '../../../src/server/settings.js'
import { VERSION } from '../../../src/server/version.js'
import { TelegramBot } from '../../../src/features/notifications/channels/telegram-bot.js'
import { readTelegram } from '../../../src/features/notifications/channels/telegram-link.js'
import { refusal } from '../../support/client.js'
import { connect, MOVES } from '../../support/live.js'
import { pass } from '../../support/by-post.js'
import { startReceiver } from '../../support/receiver.js'
import { testServer } from '../../support/server.js'
import { linksIn, startSmtp } from '../../support/smtp.js'

const CHANNELS = 'channels { status }'
const TOKEN = '1:secret-token'
const URLS = {
  DISCORD: 'https://discord.com/api/webhooks/1/secret',
  SLACK: 'https://hooks.slack.com/services/secret',
}

const smtp = await startSmtp()
const lines = []
const posts = []
const replies = []
/** It has the real log, which drops repeats. Its transport is a list, so nothing is posted anywhere. */
const server = await testServer({
  env: { SMTP_URL: smtp.url },
  log: createLog(readSettings({}), { write: (line) => lines.push(JSON.parse(line)) }),
  transport: async (post) => (posts.push(post), replies.shift() ?? { status: 204 }),
})
const metrics = new Metrics(server.games, { draining: false })

beforeEach(async () => {
  await server.sql`DELETE FROM channels`
  for (const list of [lines, posts, replies]) list.length = 0
})

const statusOf = async (player) => (await player.ask(`{ notifications { ${CHANNELS} } }`)).channels[0].status

/** By how much each series of a counter grows during `act`. */
async function growthOf(name: string, act: () => Promise<unknown>) {
  const read = async () =>
    [...(await metrics.read()).matchAll(new RegExp(`^${name}\\{(.*)\\} (\\d+)$`, 'gm'))].map(
      ([, labels, value]) => [labels.replace(/\w+=|"/g, ''), Number(value)] as const,
    )
  const before = new Map(await read())
  await act()
  const grown = (await read()).map(([labels, value]) => [labels, value - before.get(labels)])
  return Object.fromEntries(grown.filter(([, by]) => by !== 0))
}
const failuresIn = (act) => growthOf('makler_delivery_failures_total', act)

describe('C38: mail', () => {
  const address = 'anna@mail.test'

  it.each([
    [550, 'relay not permitted'],
    [550, '5.1.0 Sender address rejected'],
    [535, 'Authentication failed'],
  ])('to confirm and to sign in is logged and tried again after %s %s', async (code, text) => {
    const player = await server.register()
    const address = `${player.user.id}@mail.test`
    async function afterRefusal(link: string) {
      smtp.refusals.set(address, [code, text])
      expect(await failuresIn(server.work)).toEqual({ 'MAIL,operator': 1 })
      smtp.refusals.delete(address)
      await pass(server, 6)
      return linksIn(smtp.take(address)[0], link)[0]
    }
    await player.mutate('setMailAddress', { address }, CHANNELS)
    await fetch(await afterRefusal('/mail/confirm'), { method: 'POST' })
    await server.nobody.mutate('requestSignInLink', { address }, '')
    expect(await afterRefusal('/sign-in#')).toBeDefined()
    expect(await statusOf(player)).toBe('ACTIVE')
    const line = { level: 'error', channel: 'MAIL', reason: { message: expect.stringContaining(text) } }
    expect(lines).toMatchObject([line, line])
  })

  it('is switched off by 554 5.1.1, and the log keeps the address to itself', async () => {
    const player = await server.register()
    smtp.refusals.set(address, [554, `5.1.1 <${address}> is unknown`])
    await player.mutate('setMailAddress', { address }, CHANNELS)
    expect(await failuresIn(server.work)).toEqual({ 'MAIL,recipient': 1 })
    expect(await statusOf(player)).toBe('DISABLED')
    expect(lines).toMatchObject([{ level: 'warn', retryAt: null }])
    expect(JSON.stringify(lines)).not.toContain(address)
  })
})

describe('C40: a chat app', () => {
  async function greeted(channel: string, reply, url = URLS[channel]) {
    const player = await server.register()
    replies.push(reply)
    await player.mutate('setChatWebhook', { channel, url }, CHANNELS)
    return player
  }

  it.each([
    ['DISCORD', 403, 'error code: 1020', 'operator', 'ACTIVE'],
    ['DISCORD', 403, '{"message":"Forbidden"}', 'operator', 'ACTIVE'],
    ['DISCORD', 403, '{"message":"internal network error","code":40333}', 'operator', 'ACTIVE'],
    ['DISCORD', 404, '<html>Cannot POST /api/webhooks/1/secret</html>', 'operator', 'ACTIVE'],
    ['DISCORD', 401, '{"message":"Invalid Webhook Token","code":50027}', 'recipient', 'DISABLED'],
    ['DISCORD', 403, '{"message":"Missing Access","code":50001}', 'recipient', 'DISABLED'],
    ['DISCORD', 400, '{"message":"Invalid Form Body","code":50035}', 'recipient', 'FAILING'],
    ['SLACK', 403, 'Forbidden', 'operator', 'ACTIVE'],
    ['SLACK', 400, '<html>Bad Request</html>', 'operator', 'ACTIVE'],
    ['SLACK', 429, 'rate_limited', 'recipient', 'ACTIVE'],
    ['SLACK', 403, 'action_prohibited', 'recipient', 'DISABLED'],
    ['SLACK', 410, 'channel_is_archived', 'recipient', 'DISABLED'],
  ])("%s answering %s %s is the %s's fault, and ends %s", async (channel, status, body, fault, end) => {
    const player = await greeted(channel, { status, body })
    expect(await failuresIn(server.work)).toEqual({ [`${channel},${fault}`]: 1 })
    await pass(server, 6)
    expect(await statusOf(player)).toBe(end)
    expect(lines).toMatchObject([
      { channel, fault, reason: { message: expect.stringContaining(`${status}`) } },
    ])
    expect(JSON.stringify(lines)).not.toContain('secret')
  })

  it("on a host of the player's choice raises no alarm", async () => {
    await greeted('DISCORD', { status: 403 }, 'https://chat.test/')
    expect(await failuresIn(server.work)).toEqual({ 'DISCORD,recipient': 1 })
  })

  it.each(['/api', '/api/v6', '/api/v10'])('Discord is called as a bot, by v10, for %s', async (api) => {
    await greeted('DISCORD', { status: 200 }, `https://discord.com${api}/webhooks/1/secret?thread_id=2`)
    await server.work()
    expect(posts[0].url.href).toBe('https://discord.com/api/v10/webhooks/1/secret?thread_id=2&wait=true')
    expect(posts[0].headers['user-agent']).toBe(`DiscordBot (${server.url}, ${VERSION})`)
  })
})

describe('C40: Telegram', () => {
  async function standIn(answer: (method: string) => [number, unknown]) {
    const app = await startReceiver((reply) => {
      const [status, body] = answer(reply.req.url.split('/').at(-1))
      reply.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body))
    })
    return { ...app, bot: new TelegramBot(TOKEN, app.url) }
  }
  const refusing = (status: number, description: string) =>
    standIn(() => [status, { ok: false, description }])
  const withWebhook = (url: string) =>
    standIn((method) => [
      200,
      { ok: true, result: method === 'getMe' ? { username: 'makler_bot' } : { url } },
    ])

  it('with a webhook set is an error of the reader that names it', async () => {
    const { bot } = await refusing(409, "Conflict: can't use getUpdates method while webhook is active")
    const reading = readTelegram(
      { ...server, notifications: { ...server.notifications, telegram: bot } },
      new AbortController().signal,
    )
    await expect(reading).rejects.toThrow('deleteWebhook')
  })

  it('with a second reader is a warning, and a pause', async () => {
    const { bot } = await refusing(409, 'Conflict: terminated by other getUpdates request')
    const stop = new AbortController()
    const reading = readTelegram(
      { ...server, notifications: { ...server.notifications, telegram: bot } },
      stop.signal,
    )
    await expect.poll(() => lines, { timeout: 60_000 }).toMatchObject([{ level: 'warn' }])
    stop.abort()
    expect(await reading).toBe(0)
  })

  it('with a webhook set gives no link code, and fails verify', async () => {
    const { url, bot } = await withWebhook('https://other.test/')
    const other = await testServer({ env: { MAKLER_TELEGRAM_TOKEN: TOKEN, MAKLER_TELEGRAM_API: url } })
    await expect((await other.register()).ask('mutation { linkTelegram { code } }')).rejects.toMatchObject({
      code: 'UNAVAILABLE',
      message: expect.stringContaining('webhook'),
    })
    await expect(bot.verify()).rejects.toThrow('deleteWebhook')
  })

  it('passes verify without sending, unless the token is wrong', async () => {
    const { bot, received } = await withWebhook('')
    expect(await bot.verify()).toEqual({ name: 'makler_bot' })
    expect(received.map(({ path }) => path.split('/').at(-1))).toEqual(['getMe', 'getWebhookInfo'])
    await expect((await refusing(401, 'Unauthorized')).bot.verify()).rejects.toThrow('MAKLER_TELEGRAM_TOKEN')
  })

  it.each([
    [403, 'Forbidden: user is deactivated', 'gone'],
    [400, 'Bad Request: chat not found', 'gone'],
    [400, 'Bad Request: message is too long', 'refused'],
    [403, 'Forbidden', undefined],
    [400, 'Logged out', undefined],
    [404, 'Not Found', undefined],
  ])('answering %s %s has the verdict %s', async (status, description, verdict) => {
    const { bot } = await refusing(status, description)
    const { info } = await bot.say('77', 'Hello').catch((failure) => failure)
    expect([info.verdict, info.isOperatorFault]).toEqual([verdict, verdict !== 'gone'])
  })

  it("behind a proxy that refuses is the operator's fault, and the proxy's page is not quoted", async () => {
    const { bot } = await standIn(() => [403, `<html>/bot${TOKEN} is blocked</html>`])
    const { message, info } = await bot.say('77', 'Hello').catch((failure) => failure)
    expect(message).toMatch(/^Something other than Telegram answered 403/)
    expect(message).not.toContain(TOKEN)
    expect(info).toEqual({ isOperatorFault: true })
  })
})

it('each failed attempt of a webhook is logged and counted, although they are alike', async () => {
  const player = await server.register()
  const { webhook } = await player.subscribe('https://hooks.test/secret')
  await player.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
  replies.push({ status: 500 }, { status: 500 })
  const failures = await failuresIn(async () => {
    for (const seconds of [0, 6, 34]) await pass(server, seconds)
  })
  expect(failures).toEqual({ 'WEBHOOK,recipient': 2 })
  expect(posts).toHaveLength(3)
  expect(lines).toMatchObject([1, 2].map((attempt) => ({ level: 'warn', endpointId: webhook.id, attempt })))
  expect(JSON.stringify(lines)).not.toContain('secret')
})

describe('an error is counted once, by its code,', () => {
  const { nobody } = server
  const LINK = 'mutation { linkTelegram { code } }'
  const overSocket = (query: string, variables = {}) =>
    refusal(connect(nobody).watch(query, variables).next())
  const gameId = '00000000-0000-4000-8000-000000000000'

  it.each([
    ['in a GraphQL field', 'UNAUTHENTICATED', () => refusal(nobody.ask(LINK))],
    ['in a GraphQL query', 'INVALID_INPUT', () => refusal(nobody.ask('{ nonsense }'))],
    ['in a GraphQL body', 'INVALID_INPUT', () => nobody.post('{')],
    ['in a field on a WebSocket', 'UNAUTHENTICATED', () => overSocket(LINK)],
    ['in a query on a WebSocket', 'INVALID_INPUT', () => overSocket('{ nonsense }')],
    ['in a subscription', 'NOT_FOUND', () => overSocket(MOVES, { gameId })],
    ['in REST', 'NOT_FOUND', () => nobody.get(`/v1/games/${gameId}`)],
    ['on a mail page', 'NOT_FOUND', () => nobody.get('/mail/confirm?key=old')],
  ])('%s', async (_, code, act) => expect(await growthOf('makler_errors_total', act)).toEqual({ [code]: 1 }))
})
