import { Webhook } from 'standardwebhooks'
import { describe, expect, it, vi } from 'vitest'
import { webhooks } from '../../src/jobs/chores.js'
import { relayNotices } from '../../src/notify/relay.js'
import { CLAIM_SECONDS } from '../../src/store/claims.js'
import { refusal } from '../support/client.js'
import { PUBLIC_ADDRESS, testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'

const URL = 'https://hooks.test/makler'

/** A game that has just ended, of which one webhook is yet to be told. */
async function ended(server) {
  const table = await server.table()
  const { webhook } = await table.players[0].subscribe(URL, ['game.finished'])
  await table.players[0].resign(table.id)
  const delivery = async () =>
    (await server.sql`SELECT * FROM deliveries WHERE webhook_id = ${webhook.id}`)[0]
  return { table, delivery }
}

const idsOf = (posts) => posts.map(({ headers }) => headers['webhook-id'])

describe('a webhook', () => {
  it("is told of its owner's turns and results, signed", async () => {
    const server = await testServer()
    const table = await server.table()
    const { player, id, seat, deadline } = await table.due()
    const { secret } = await player.subscribe(URL)
    await server.work()
    await player.resign(table.id)
    await server.work()

    const timestamp = server.clock().toISOString()
    const turn = { gameId: table.id, seq: 1, userId: player.user.id, seat, decisionId: id, deadline }
    expect(server.posts.map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toEqual([
      { type: 'turn.due', timestamp, data: turn },
      { type: 'game.finished', timestamp, data: { gameId: table.id, seq: 2 } },
    ])
    expect(server.posts[0].addresses).toEqual([PUBLIC_ADDRESS])
    expect(await server.sql`SELECT 1 FROM outbox`).toHaveLength(0)
  })

  it('is tried again under the same id after a failure, and not after a success', async () => {
    const transport = vi
      .fn()
      .mockRejectedValueOnce(new Error('reset'))
      .mockResolvedValueOnce(302)
      .mockResolvedValue(200)
    const server = await testServer({ transport })
    await ended(server)
    for (const [pause, attempts] of [
      [0, 1],
      [4, 1],
      [1, 2],
      [30, 3],
      [3600, 3],
    ]) {
      server.advance(pause)
      await server.work()
      expect(transport).toHaveBeenCalledTimes(attempts)
    }
    expect(new Set(idsOf(transport.mock.calls.flat())).size).toBe(1)
  })

  it('is given up in the end', async () => {
    const server = await testServer({ transport: async () => 500 })
    const { delivery } = await ended(server)
    for (let day = 0; day < 12; day++) await server.work().then(() => server.advance(86_400))
    expect(await delivery()).toMatchObject({ attempts: 9, due_at: null, delivered_at: null })
  })

  it('C22 gets the same id again if a worker dies between sending and recording', async () => {
    const server = await testServer()
    await ended(server)
    await relayNotices(server.courier)
    await new Promise((died) => {
      const transport = (post) => new Promise<number>(() => died(server.posts.push(post)))
      const dying = webhooks({ ...server.courier, transport })
      void dying.claim().then(([job]) => dying.perform(job))
    })
    server.advance(CLAIM_SECONDS)
    const chore = webhooks(server.courier)
    const [job] = await chore.claim()
    await chore.perform(job)
    await chore.perform(job)
    expect(idsOf(server.posts)).toEqual([job.id, job.id])
  })

  it('is checked when it is made, and again before every delivery', async () => {
    const resolver = vi.fn().mockResolvedValueOnce([PUBLIC_ADDRESS]).mockResolvedValue(['10.0.0.5'])
    const server = await testServer({ resolver })
    const { table, delivery } = await ended(server)
    await server.work()
    expect(server.posts).toEqual([])
    expect((await delivery()).last_failure).toContain('private address')
    expect(await refusal(table.players[0].subscribe(URL))).toBe('INVALID_INPUT')
  })

  it('needs a token and an HTTPS address without a password', async () => {
    const server = await testServer()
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
      VALUES ('turn.due', ${owner.user.id}, ${sql.json({ gameId: 'g', seq })}, ${server.clock()}, ${server.clock()})`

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
