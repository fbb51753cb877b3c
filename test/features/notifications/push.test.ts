import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { payloadOf } from '../../../src/features/notifications/push/payload.js'
import { Vapid } from '../../../src/features/notifications/push/vapid.js'
import { httpTransport } from '../../../src/features/notifications/transport.js'
import { migrate } from '../../../src/infra/database/migrate.js'
import { Metrics } from '../../../src/server/monitor/metrics.js'
import { backUp, connect, restore } from '../../backup/support.js'
import { DAY, HOUR, pass } from '../../support/by-post.js'
import { type Client, refusal } from '../../support/client.js'
import { newSubscription, startPushService } from '../../support/push-service.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const service = await startPushService()
afterAll(service.close)
const ADMIN_TOKEN = 'push-test-'.repeat(4)
/** It really posts, and every name leads to this machine. */
const LOCAL = {
  env: { MAKLER_WEBHOOK_ALLOW: '127.0.0.1', MAKLER_ADMIN_TOKEN: ADMIN_TOKEN },
  transport: httpTransport,
  resolver: async () => ['127.0.0.1'],
}
const server = await testServer(LOCAL)

beforeEach(async () => {
  await server.sql`DELETE FROM channels`
  server.logged.length = 0
})

const devicesOf = async (player: Client) =>
  (await player.ask('{ webPush { devices { id name service current lastFailure } } }')).devices
const channelsOf = async (player: Client) =>
  (await player.ask('{ notifications { channels { channel address status lastFailure } } }')).channels
const add = (player: Client, input: object) => player.mutate('addPushDevice', input, 'id')
const sendTest = (player: Client) => player.mutate('testChannel', { channel: 'PUSH' }, 'digestAt')
const choose = (player: Client, kinds: string[]) =>
  player.mutate('setChannelKinds', { channel: 'PUSH', kinds }, 'digestAt')

async function subscribed(player: Client, name?: string) {
  const device = service.subscribe((await player.ask('{ webPush { publicKey } }')).publicKey)
  return Object.assign(device, await add(player, { ...device.input, name }))
}

/** Devices that have had their greetings. */
async function devicesFor(player: Client, count: number) {
  const devices = []
  while (devices.length < count) devices.push(await subscribed(player))
  await server.work()
  return devices.map((device) => Object.assign(device, { received: [], posts: 0 }))
}

/** Two people, of whom the first moves first in a new table of theirs. */
async function firstToMove() {
  const players = await server.people(2)
  const trial = await server.table(players)
  const { player } = await trial.due()
  await player.resign(trial.id)
  await server.work()
  return { player, players }
}

describe('a push message', () => {
  it('greets a new device, and tells it of the turn that waits, with the way to the game', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: DAY } })
    const { player } = await table.due()
    await server.work()
    const device = await subscribed(player, 'Phone')
    await server.work()

    expect(device.received).toMatchObject([
      { title: 'Makler can reach you here', path: '/settings' },
      {
        title: expect.stringMatching(/^Your turn: Manager/),
        body: expect.stringContaining('Answer by'),
        path: `/games/${table.id}`,
        lang: 'en',
        waiting: 1,
        headers: { ttl: String(DAY), urgency: 'high', topic: expect.stringMatching(/^\w{32}$/) },
      },
    ])
    expect(await channelsOf(player)).toMatchObject([{ channel: 'PUSH', address: null, status: 'ACTIVE' }])
    expect((await player.game(table.id, 'unreachableSeats')).unreachableSeats).toHaveLength(1)
    const shown = await rest(player, 'GET /v1/me/push')
    expect(shown.devices).toMatchObject([{ name: 'Phone', service: new URL(service.origin).host }])
    const [{ private_key }] = await server.sql`SELECT private_key FROM push_keys`
    for (const secret of [...Object.values(device.input), private_key])
      expect(JSON.stringify(shown)).not.toContain(secret)
  })

  it('reaches every device in its owner’s language, and a reminder replaces its turn', async () => {
    const { player, players } = await firstToMove()
    const devices = await devicesFor(player, 2)
    await player.mutate('updateProfile', { language: 'RU' }, 'id')
    await choose(player, ['TURN', 'REMINDER'])
    await server.table(players, { clock: { decisionSeconds: 10 * HOUR } })
    await server.work()
    await pass(server, 9 * HOUR)

    for (const { received } of devices) {
      const [{ tag, headers }] = received
      expect(received).toMatchObject([
        { title: expect.stringMatching(/^Ваш ход: Менеджер/), lang: 'ru' },
        { tag, headers: { topic: headers.topic, ttl: String(HOUR) } },
      ])
    }
  })

  it('gathers a digest into one message, which leads to the list of games', async () => {
    const { player, players } = await firstToMove()
    const [device] = await devicesFor(player, 1)
    await choose(player, ['TURN'])
    const digestAt = new Date(server.clock().getTime() + 2 * HOUR * 1000).toISOString().slice(11, 16)
    await player.mutate('setNotificationTimes', { digestAt }, 'digestAt')
    await Promise.all([server.table(players), server.table(players)])
    await server.work()
    expect(device.received).toEqual([])
    await pass(server, 2 * HOUR)
    expect(device.received).toMatchObject([{ title: 'Your games today', path: '/', waiting: 2 }])
    expect(device.received[0].body.match(/Your turn/g)).toHaveLength(2)
  })

  it.each(['語', '🎲', '\u0001'])('fits what a push service must take, however many %j it has', (sign) => {
    const long = sign.repeat(5_000)
    const texts = [{ subject: long, lines: [long], gameId: 'x'.repeat(36) }]
    const payload = payloadOf(
      { id: 'x'.repeat(36), language: 'ru', subject: long, texts, requested: false },
      100,
    )
    expect(Buffer.byteLength(JSON.stringify(payload))).toBeLessThanOrEqual(3_993)
  })
})

describe('a device that fails', () => {
  it('is tried again alone, and is logged, counted and on the dashboard without its URL', async () => {
    const metrics = new Metrics(server.games, { draining: false })
    const counted = async () =>
      Number(/channel="PUSH",fault="recipient"\} (\d+)/.exec(await metrics.read())[1])
    const player = await server.register()
    const [sound, failing] = await devicesFor(player, 2)
    const before = await counted()
    failing.answers.push([503])
    await sendTest(player)
    await server.work()

    const lastFailure = expect.stringContaining('answered 503')
    expect(await channelsOf(player)).toMatchObject([{ status: 'FAILING', lastFailure }])
    expect(await devicesOf(player)).toContainEqual(expect.objectContaining({ id: failing.id, lastFailure }))
    expect(await counted()).toBe(before + 1)
    expect(server.logged.map((line) => JSON.parse(line))).toMatchObject([{ channel: 'PUSH', attempt: 1 }])
    const admin = server.nobody.at(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })
    const dashboard = await admin.ask('{ admin { failingEndpoints { nodes { kind address lastFailure } } } }')
    expect(dashboard.failingEndpoints.nodes).toEqual([{ kind: 'PUSH', address: null, lastFailure }])
    expect(JSON.stringify([server.logged, dashboard])).not.toContain('/send/')

    await pass(server, 6)
    expect([sound.received.length, failing.received.length]).toEqual([1, 1])
    expect(await channelsOf(player)).toMatchObject([{ status: 'ACTIVE' }])
    expect(await devicesOf(player)).toMatchObject([{ lastFailure: null }, { lastFailure: null }])
  })

  it('gets the pause that it asks for, while the others go on', async () => {
    const player = await server.register()
    const [sound, busy] = await devicesFor(player, 2)
    busy.answers.push([429, { 'retry-after': '600' }])
    for (const seconds of [1, 590]) {
      await sendTest(player)
      await pass(server, seconds)
    }
    expect([sound.received.length, busy.posts]).toEqual([2, 1])
    await pass(server, 11)
    expect([sound.received.length, busy.received.length]).toEqual([2, 2])
  })

  it('loses a message that its service refuses, and stays', async () => {
    const player = await server.register()
    const [device] = await devicesFor(player, 1)
    device.answers.push([400])
    await sendTest(player)
    await server.work()
    await pass(server, HOUR)
    expect([device.posts, (await devicesOf(player)).length]).toEqual([1, 1])
  })

  it.each([404, 410])('is removed after %s, and the last one switches the channel off', async (status) => {
    const player = await server.register()
    const [first, last] = await devicesFor(player, 2)
    first.answers.push([status])
    await sendTest(player)
    await server.work()
    expect(await devicesOf(player)).toMatchObject([{ id: last.id }])
    expect(await channelsOf(player)).toMatchObject([{ status: 'ACTIVE' }])

    last.answers.push([status])
    await sendTest(player)
    await server.work()
    expect([first.posts, await devicesOf(player)]).toEqual([1, []])
    expect(await channelsOf(player)).toMatchObject([{ status: 'DISABLED' }])
    await expect(sendTest(player)).rejects.toMatchObject({ reason: 'NO_PUSH_DEVICES' })

    await subscribed(player)
    expect(await channelsOf(player)).toMatchObject([{ status: 'ACTIVE', lastFailure: null }])
  })

  it.each([
    [403, 'operator'],
    [429, 'recipient'],
    [410, 'recipient'],
  ])('with %s from a browser’s own service is the %s’s concern', async (status, fault) => {
    // This transport only answers, so nothing leaves the process.
    const offline = await testServer({ transport: async () => ({ status }) })
    await add(await offline.register(), newSubscription('https://fcm.googleapis.com').input)
    await offline.work()
    expect(offline.logged.map((line) => JSON.parse(line))).toMatchObject([{ channel: 'PUSH', fault }])
  })
})

describe('devices', () => {
  it('are at most ten, and one that is added again counts once', async () => {
    const player = await server.register()
    const inputs = Array.from({ length: 12 }, () => newSubscription(service.origin).input)
    const outcomes = await Promise.all(inputs.map((input) => refusal(add(player, input))))
    expect(outcomes.filter((outcome) => outcome !== 'accepted')).toEqual(['LIMIT_EXCEEDED', 'LIMIT_EXCEEDED'])
    await add(player, inputs[outcomes.indexOf('accepted')])
    expect(await devicesOf(player)).toHaveLength(10)

    for (const { id } of await devicesOf(player)) await rest(player, `DELETE /v1/me/push/devices/${id}`)
    expect(await channelsOf(player)).toEqual([])
  })

  it('pass to whoever subscribes in that browser next', async () => {
    const [earlier, later] = await server.people(2)
    const device = await subscribed(earlier)
    await add(later, device.input)
    await server.work()
    expect([await devicesOf(earlier), await channelsOf(earlier)]).toEqual([[], []])
    expect(device.received).toMatchObject([{ body: expect.stringContaining(later.user.name) }])
  })

  it('are told nothing once they are signed out, and the choice of kinds stays', async () => {
    const { player, players } = await firstToMove()
    const link = await player.ask('mutation { createSignInLink { code } }')
    const { token } = await server.nobody.mutate('signInWithLink', link, 'token')
    const phone = player.at(server.url, { authorization: `Bearer ${token}` })
    const [device] = await devicesFor(phone, 1)
    expect([await devicesOf(phone), await devicesOf(player)]).toMatchObject([
      [{ current: true }],
      [{ current: false }],
    ])
    await choose(player, ['TURN'])
    await sendTest(player)
    await phone.ask('mutation { signOut }')
    const table = await server.table(players)
    await server.work()
    expect([device.posts, await channelsOf(player)]).toEqual([0, []])
    expect(await player.game(table.id, 'unreachableSeats')).toEqual({ unreachableSeats: [0, 1] })

    await subscribed(player)
    expect(await player.ask('{ notifications { channels { kinds } } }')).toEqual({
      channels: [{ kinds: ['TURN'] }],
    })
  })

  it.each([
    ['p256dh', 'BAAA'],
    ['p256dh', `B${'A'.repeat(86)}`],
    ['auth', 'short'],
    ['endpoint', 'not a URL'],
    ['name', 'a\u0000'],
  ])('are refused with a bad %s, %j', async (field, value) => {
    const input = { ...newSubscription(service.origin).input, [field]: value }
    await expect(add(await server.register(), input)).rejects.toMatchObject({
      code: 'INVALID_INPUT',
      message: expect.stringContaining(field),
    })
  })

  it('pass the address guard when they are added, and before each message', async () => {
    const strict = await testServer({ ...LOCAL, env: {} })
    const player = await server.register()
    const device = await subscribed(player)
    await expect(add(player.at(strict.url), device.input)).rejects.toMatchObject({
      reason: 'PRIVATE_ADDRESS',
    })
    await pass(strict, (server.clock().getTime() - strict.clock().getTime()) / 1000)
    expect(device.posts).toBe(0)
    expect(await devicesOf(player)).toMatchObject([
      { lastFailure: expect.stringContaining('private address') },
    ])
  })
})

describeWithServices('the server’s keys', () => {
  it('are the same for processes that make them together, and still reach a device after a restore', async () => {
    const [source, target] = [{ url: await freshDatabase() }, { url: await freshDatabase() }]
    const connections = [connect(source), connect(source), connect(source)]
    await migrate(connections[0])
    await Promise.all(connections.map((sql) => sql`SELECT`))
    const [keys, ...others] = await Promise.all(connections.map((sql) => new Vapid(sql).keys()))
    expect(others).toEqual([keys, keys])

    const device = await subscribed(
      await (await testServer({ ...LOCAL, databaseUrl: source.url })).register(),
    )
    expect(device.serverKey).toBe(keys.publicKey)
    // A server has been started on the target, and has made keys of its own.
    const sql = connect(target)
    await migrate(sql)
    await new Vapid(sql).keys()
    await restore(await backUp(source), sql)
    await (await testServer({ ...LOCAL, databaseUrl: target.url })).work()
    expect(device.received).toMatchObject([{ title: 'Makler can reach you here' }])
  })
})
