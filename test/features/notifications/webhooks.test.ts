import { Webhook } from 'standardwebhooks'
import { describe, expect, it, vi } from 'vitest'
import { webhooks } from '../../../src/features/notifications/jobs.js'
import { relayNotices } from '../../../src/features/notifications/relay.js'
import { prune } from '../../../src/features/notifications/prune.js'
import { CLAIM_SECONDS } from '../../../src/infra/queue/claims.js'
import { DESTINATIONS } from '../../../src/features/notifications/delivery-leases.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { atAuction, Client, refusal } from '../../support/client.js'
import { DAY, dealing, HOUR, pass, untilTurnOf } from '../../support/by-post.js'
import { PUBLIC_ADDRESS, testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const URL = 'https://hooks.test/makler'
const ADMIN_TOKEN = 'a'.repeat(32)
const LOG = 'nodes { id type status attempts lastStatus lastFailure } pageInfo { hasNextPage endCursor }'

/** A server that has nothing left to send from other tests. */
async function fresh(options = {}) {
  const server = await testServer({ env: { MAKLER_ADMIN_TOKEN: ADMIN_TOKEN }, ...options })
  await server.sql`DELETE FROM webhooks; DELETE FROM outbox; DELETE FROM decisions`.simple()
  return server
}

/** A game that has just ended, of which one webhook is yet to be told. */
async function ended(server) {
  const table = await server.table()
  const [owner] = table.players
  const { webhook, secret } = await owner.subscribe(URL, ['game.finished'])
  await owner.resign(table.id)
  const read = (fields: string) => owner.ask(`{ webhook(id: "${webhook.id}") { ${fields} } }`)
  const log = async (paging = 'first: 10') => (await read(`deliveries(${paging}) { ${LOG} }`)).deliveries
  const change = (name: string, input = {}, fields = '__typename') =>
    owner.mutate(name, { webhookId: webhook.id, ...input }, fields)
  return {
    owner,
    secret,
    webhookId: webhook.id,
    read,
    log,
    change,
    delivery: async () => (await log()).nodes[0],
  }
}

const idsOf = (posts) => posts.map(({ headers }) => headers['webhook-id'])
const answering = (...replies) => vi.fn(async () => (replies.length > 1 ? replies.shift() : replies[0]))

describe('a webhook', () => {
  it("is told of its owner's game, signed, with a decision that one call answers", async () => {
    const server = await fresh()
    const table = await server.table()
    const { player, id, seat, deadline } = await table.due()
    const { secret } = await player.subscribe(URL)
    await server.work()
    const [started, due] = server.posts.map(({ body, headers }) => new Webhook(secret).verify(body, headers))
    const timestamp = server.clock().toISOString()
    expect(started).toEqual({ type: 'game.started', timestamp, data: { gameId: table.id, seq: 1 } })
    expect(due).toMatchObject({
      type: 'turn.due',
      data: { gameId: table.id, seq: 1, userId: player.user.id, seat, decisionId: id, deadline },
    })
    expect(server.posts[0].addresses).toEqual([PUBLIC_ADDRESS])

    const { decision } = due.data
    const { kind, label } = decision.actions.find(({ isDefault }) => isDefault)
    expect(label).toMatch(/roll/i)
    await player.play(table.id, decision.id, { kind })
    await player.resign(table.id)
    await server.work()
    expect(server.told(table.id).slice(2)).toMatchObject([
      { type: 'game.finished', data: { seq: 3, status: 'FINISHED' } },
      { type: 'turn.due', data: { seq: 2, afterOwnMove: true, decision: null } },
    ])
    expect(await server.sql`SELECT 1 FROM outbox`).toHaveLength(0)
  })

  it("is told at once of every new question, also of one that follows its owner's move", async () => {
    const server = await fresh()
    const table = await server.table()
    for (const player of table.players) {
      await player.subscribe(URL, ['turn.due'])
      await player.mutate('setNotificationTimes', { digestAt: '12:00' }, 'digestAt')
    }
    const afterOwnMove = []
    for (let move = 0; move < 6; move++) {
      await server.work()
      const [{ data }, ...others] = server.posts.splice(0).map(({ body }) => JSON.parse(body))
      expect(others).toEqual([])
      const { kind } = data.decision.actions.find((each) => each.kind === 'buy') ?? { kind: 'roll' }
      await table.players[data.seat].play(data.gameId, data.decisionId, { kind })
      afterOwnMove.push(data.afterOwnMove)
    }
    expect(afterOwnMove).toContain(true)
  })

  it('is told the id that a question has by now', async () => {
    const server = await fresh(dealing(manager, { 1: 0 }))
    const table = await server.table()
    await untilTurnOf(table, 0)
    await table.players[0].subscribe(URL, ['turn.due'])
    await table.step('mortgage')
    await server.work()
    const { id } = await table.due()
    expect(server.told(table.id).filter(({ data }) => data.decision)).toMatchObject([
      { data: { decisionId: id, decision: { id } } },
    ])
  })

  it('waits for a game that could not be read, and goes without its decision only if that lasts', async () => {
    const server = await fresh()
    const player = await server.register()
    await player.subscribe(URL, ['turn.due'])
    const load = vi.spyOn(server.games, 'load')
    const told = []
    for (const faults of [1, 4]) {
      const { id } = await player.create({ seats: 2, bots: 1, orders: 'MANUAL' })
      load.mockRejectedValue(new Error('The connection was lost.'))
      for (let fault = 0; fault < faults; fault++)
        await server.work().then(() => server.advance(CLAIM_SECONDS))
      if (faults === 1) load.mockReset()
      expect(server.told(id)).toEqual([])
      await server.work()
      told.push(...server.told(id).map(({ data }) => 'decision' in data))
    }
    expect(told).toEqual([true, false])
  })

  it('has gameId and seq in an invitation and in a mention too', async () => {
    const server = await fresh()
    const [host, guest] = await server.people(2)
    await guest.subscribe(URL, ['game.invited', 'chat.mention'])
    const game = await host.create()
    await host.mutate('invitePlayer', { gameId: game.id, name: guest.user.name }, 'id')
    await server.work()
    await guest.join(game)
    await host.mutate('sendMessage', { gameId: game.id, text: `@${guest.user.name}` }, '__typename')
    await server.work()
    expect(server.told(game.id)).toMatchObject([
      { type: 'game.invited', data: { seq: 0 } },
      { type: 'chat.mention', data: { seq: 1 } },
    ])
  })

  it('is reminded once, at 80% of a clock that a pause has put off', async () => {
    const server = await fresh()
    const table = await server.table(2, { clock: { decisionSeconds: 1000 } })
    const { player, id } = await table.due()
    await player.subscribe(URL, ['turn.reminder'])
    const everyone = async (name: string) => {
      for (const each of table.players) await each.mutate(name, { gameId: table.id })
    }
    await everyone('pauseGame')
    await pass(server, 5000)
    await everyone('resumeGame')
    await pass(server, 799)
    expect(server.posts).toEqual([])
    await pass(server, 1)
    await everyone('pauseGame')
    await everyone('resumeGame')
    await pass(server, 100)
    expect(server.told(table.id)).toMatchObject([{ type: 'turn.reminder', data: { decisionId: id } }])
  })

  it("C12 gets every move if it asks, and an operator's every game's, without a rival's secrets", async () => {
    const server = await fresh()
    await server.table()
    expect(await server.sql`SELECT 1 FROM outbox WHERE type = 'move.made'`).toHaveLength(0)
    const players = await server.people(4)
    const operator = new Client(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })
    await operator.subscribe(`${URL}/operator`, ['move.made', 'turn.due', 'game.started'])
    expect(await refusal(players[0].mutate('createWebhook', { url: URL, allGames: true }, 'secret'))).toBe(
      'FORBIDDEN',
    )
    for (const [seat, player] of players.entries()) await player.subscribe(`${URL}/${seat}`, ['move.made'])
    const table = await server.table(players)
    await table.playUntil(atAuction)
    const { move, action } = await table.step('bid')
    await server.work()

    const got = (who, type: string) =>
      server.posts
        .filter(({ url }) => url.pathname === `/makler/${who}`)
        .map(({ body }) => JSON.parse(body))
        .flatMap((each) => (each.type === type && each.data.gameId === table.id ? each.data : []))
        .sort((a, b) => a.seq - b.seq)
    expect(got(move.seat, 'move.made').at(-1).move.action).toEqual({ kind: 'bid', amount: action.amount })
    for (const who of ['operator', (move.seat + 1) % 4]) {
      const moves = got(who, 'move.made')
      expect(moves.map(({ seq }) => seq)).toEqual(Array.from({ length: move.seq }, (_, index) => index + 1))
      expect(JSON.stringify(moves.at(-1))).not.toContain('amount')
    }
    expect(got('operator', 'game.started')).toHaveLength(1)
    const openDecision = got('operator', 'turn.due').flatMap(({ decision }) => decision ?? [])
    expect(openDecision).not.toEqual([])
    expect(openDecision.flatMap(({ actions }) => actions)).toEqual([])
  })

  it('of an operator hears of a player who has none, whose notices are otherwise dropped', async () => {
    const server = await fresh()
    await server.table()
    const waiting = await server.sql`SELECT type FROM outbox ORDER BY type`
    expect(waiting.map(({ type }) => type)).toEqual(['game.started', 'turn.due'])
    expect(await relayNotices(server)).toBe(2)
    expect(await server.sql`SELECT 1 FROM outbox`).toHaveLength(0)

    await new Client(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` }).subscribe(URL, ['turn.due'])
    const table = await server.table()
    await server.work()
    expect(server.posts.map(({ body }) => JSON.parse(body))).toMatchObject([
      { type: 'turn.due', data: { gameId: table.id } },
    ])
  })

  it('is tried again under the same id after a failure, and not after a success', async () => {
    const transport = answering({ status: 302 }, { status: 200 }).mockRejectedValueOnce(new Error('reset'))
    const server = await fresh({ transport })
    const { read } = await ended(server)
    const counts = []
    for (const pause of [0, 4.9, 0.7, 33.1, HOUR])
      counts.push(await pass(server, pause).then(() => transport.mock.calls.length))
    expect(counts).toEqual([1, 1, 2, 3, 3])
    expect(new Set(idsOf(transport.mock.calls.flat())).size).toBe(1)
    expect(await read('failingSince')).toEqual({ failingSince: null })
  })

  it.each(['seconds', 'a date'])('is sent nothing for as long as Retry-After asks in %s', async (form) => {
    const transport = answering({ status: 200 })
    const server = await fresh({ transport })
    const retryAfter = form === 'seconds' ? '600' : new Date(+server.clock() + 600_000).toUTCString()
    transport.mockResolvedValueOnce({ status: 429, retryAfter })
    const { change } = await ended(server)
    await server.work()
    await change('pingWebhook')
    await pass(server, 300)
    expect(transport).toHaveBeenCalledTimes(1)
    await pass(server, 300)
    expect(transport).toHaveBeenCalledTimes(3)
  })

  it.each([
    [410, 0, 1],
    [500, 3, 11],
  ])(
    'that answers %s is switched off after %s days, and its owner is told',
    async (status, days, attempts) => {
      const told = []
      const server = await fresh({
        transport: async ({ url, body }) =>
          url.href === URL ? { status } : (told.push(JSON.parse(body)), { status: 200 }),
      })
      const { owner, webhookId, read, delivery } = await ended(server)
      await owner.subscribe(`${URL}/other`, ['webhook.disabled'])
      const start = server.clock()
      await server.work()
      for (
        let next;
        (next = (await server.sql`SELECT due_at FROM deliveries WHERE due_at IS NOT NULL`)[0]);
      ) {
        await pass(server, (next.due_at - server.clock()) / 1000 + 0.01)
      }
      await server.work()
      expect(Math.floor((Date.parse((await read('disabledAt')).disabledAt) - start) / 1000 / DAY)).toBe(days)
      expect(await delivery()).toMatchObject({ status: 'FAILED', attempts, lastStatus: status })
      expect(told).toMatchObject([{ type: 'webhook.disabled', data: { webhookId } }])

      await owner.mutate('updateWebhook', { webhookId, enabled: true }, 'id')
      expect(await read('disabledAt')).toEqual({ disabledAt: null })
    },
  )

  it('is signed with both secrets during the overlap of a rotation', async () => {
    const server = await fresh()
    const { secret: old, change } = await ended(server)
    const { secret } = await change('rotateWebhookSecret', { overlapSeconds: 60 }, 'secret')
    await server.work()
    await change('pingWebhook')
    await pass(server, 60)
    const [during, after] = server.posts.map(
      ({ body, headers }) =>
        (key: string) =>
          new Webhook(key).verify(body, headers),
    )
    expect([during(old), during(secret), after(secret)]).toMatchObject([{}, {}, { type: 'ping' }])
    expect(() => after(old)).toThrow('signature')
  })

  it('has a log for its owner alone, with redelivery, for 30 days', async () => {
    const server = await fresh()
    const { owner, webhookId, log, change } = await ended(server)
    await pass(server, 1)
    await change('pingWebhook')
    const { nodes, pageInfo } = await log('first: 1')
    expect([nodes, pageInfo.hasNextPage]).toMatchObject([[{ type: 'ping', status: 'PENDING' }], true])
    const [first] = (await log(`after: "${pageInfo.endCursor}"`)).nodes
    expect(first).toMatchObject({ type: 'game.finished', status: 'DELIVERED', lastStatus: 204 })

    const stranger = await server.register()
    expect(await stranger.ask('{ webhooks { id } }')).toEqual([])
    expect(await refusal(stranger.mutate('redeliver', { deliveryId: first.id }, 'id'))).toBe('NOT_FOUND')
    for (const name of ['pingWebhook', 'updateWebhook', 'rotateWebhookSecret', 'deleteWebhook']) {
      for (const id of [webhookId, '\0']) {
        expect(await refusal(stranger.mutate(name, { webhookId: id }, '__typename'))).toBe('NOT_FOUND')
      }
    }
    await owner.mutate('redeliver', { deliveryId: first.id }, 'id')
    await server.work()
    expect(idsOf(server.posts)).toEqual([first.id, first.id, nodes[0].id])

    server.advance(30 * DAY)
    await prune(server)
    expect((await log()).nodes).toMatchObject([{ type: 'ping' }])
  })

  it('can be changed, switched off and deleted', async () => {
    const server = await fresh()
    const { owner, change } = await ended(server)
    const changes = { url: `${URL}/2`, events: null, enabled: false }
    expect(await change('updateWebhook', changes, 'url events')).toEqual({ url: changes.url, events: null })
    await server.work()
    expect(server.posts).toEqual([])
    await change('deleteWebhook')
    expect(await owner.ask('{ webhooks { id } }')).toEqual([])
  })

  it('C22 gets the same id again if a worker dies between sending and recording', async () => {
    const server = await fresh()
    const { delivery } = await ended(server)
    await relayNotices(server)
    await new Promise((died) => {
      const transport = (post) => new Promise<never>(() => died(server.posts.push(post)))
      const dying = { ...server, notifications: { ...server.notifications, transport } }
      void webhooks.claim(dying).then(([job]) => webhooks.perform(dying, job))
    })
    server.advance(DESTINATIONS.webhooks.leaseSeconds)
    const [job] = await webhooks.claim(server)
    await Promise.all([webhooks.perform(server, job), webhooks.perform(server, job)])
    expect(idsOf(server.posts)).toEqual(Array(2).fill((await delivery()).id))
  })

  it('is checked when it is made, and again before every delivery', async () => {
    const resolver = vi.fn().mockResolvedValueOnce([PUBLIC_ADDRESS]).mockResolvedValue(['10.0.0.5'])
    const server = await fresh({ resolver })
    const { owner, delivery, change } = await ended(server)
    await server.work()
    expect(server.posts).toEqual([])
    expect((await delivery()).lastFailure).toContain('private address')
    expect(await refusal(owner.subscribe(URL))).toBe('INVALID_INPUT')
    expect(await refusal(change('updateWebhook', { url: URL }))).toBe('INVALID_INPUT')
  })

  it('needs a token and an HTTPS address without a password', async () => {
    const server = await fresh()
    const owner = await server.register()
    for (const url of ['http://hooks.test/', 'ftp://hooks.test/', 'https://a:b@hooks.test/', 'hooks.test']) {
      expect(await refusal(owner.subscribe(url))).toBe('INVALID_INPUT')
    }
    expect(await refusal(server.nobody.subscribe(URL))).toBe('UNAUTHENTICATED')
  })
})

describeWithServices('the relay on PostgreSQL', () => {
  it('C23 delivers a notice that commits after a later one was relayed', async () => {
    const server = await testServer({ databaseUrl: await freshDatabase() })
    const owner = await server.register()
    await owner.subscribe(URL)
    const announce = (sql, seq: number) => sql`INSERT INTO outbox (type, user_id, data, at, due_at)
      VALUES ('turn.expired', ${owner.user.id}, ${sql.json({ gameId: 'g', seq })}, ${server.clock()}, ${server.clock()})`

    await server.sql.begin(async (early) => {
      await announce(early, 1)
      server.advance(1)
      await announce(server.sql, 2)
      await server.work()
    })
    await server.work()
    expect(server.told('g').map(({ data }) => data.seq)).toEqual([2, 1])
  })
})
