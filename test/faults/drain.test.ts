import { once } from 'node:events'
import type { ServerResponse } from 'node:http'
import { expect, it, onTestFinished, vi } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { serve } from '../support/cli.js'
import { connect, MOVES } from '../support/live.js'
import { startReceiver } from '../support/receiver.js'
import { PATIENTLY, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { readiness, untilReadiness } from './support/outage.js'
import { describeWithBinaries, sharePostgres, startRedis } from './support/stack.js'
import { openTable, untilTimeout } from './support/tables.js'

describeWithBinaries('SIGTERM', () => {
  const sharedPostgres = sharePostgres()

  it('lets a running move and webhook finish, and sends sockets elsewhere', SCENARIO_TIMEOUT, async () => {
    const held: ServerResponse[] = []
    const [postgres, receiver] = await Promise.all([
      sharedPostgres(),
      startReceiver((reply) => held.push(reply)),
    ])
    const server = serve({ ...SETTINGS, DATABASE_URL: postgres.url, MAKLER_DRAIN_SECONDS: '3' })
    const url = await server.ready()
    const sql = connectSql(postgres.url)
    onTestFinished(() => sql.end({ timeout: 0 }))
    const table = await openTable(url)
    const { player, id } = await table.due()

    const { sockets, watch } = connect(player, { retryAttempts: 0 })
    await watch(MOVES, { gameId: table.id, afterSeq: 0 }).next()
    const socketClosed = once(sockets[0], 'close')
    const lock = await sql.reserve()
    await lock`BEGIN`
    await lock`SELECT FROM games FOR UPDATE`
    const move = player.play(table.id, id, { kind: 'roll' })
    await vi.waitUntil(async () => (await sql`SELECT FROM pg_locks WHERE NOT granted`).length > 0, PATIENTLY)
    const { webhook } = await player.subscribe(receiver.url, ['game.finished'])
    await player.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
    await vi.waitUntil(() => held.length > 0, PATIENTLY)

    const ended = server.stop('SIGTERM')
    await untilReadiness([url], { code: 503, status: 'draining' })
    expect((await socketClosed)[0]).toBe(1001)
    await lock`COMMIT`
    expect((await move).move.seq).toBe(2)
    held[0].end()

    expect((await ended).code).toBe(0)
    expect(await sql`SELECT FROM deliveries WHERE delivered_at IS NOT NULL`).toHaveLength(1)
    expect(server.logged().slice(-3)).toMatchObject(
      ['Started', 'Draining', 'Stopped'].map((msg) => ({ level: 'info', role: 'all', msg })),
    )
  })

  it(
    'ends a server that began without Redis, and one whose PostgreSQL and Redis hang',
    SCENARIO_TIMEOUT,
    async () => {
      const [postgres, redis] = await Promise.all([sharedPostgres(), startRedis()])
      const settings = { DATABASE_URL: postgres.url, REDIS_URL: redis.url, MAKLER_DRAIN_SECONDS: '0' }
      await redis.crash()
      const [first, second] = [serve(settings), serve(settings)]
      const urls = await Promise.all([first.ready(), second.ready()])
      expect(await readiness(urls[0])).toEqual({ code: 200, status: 'ok', database: 'up', redis: 'down' })
      await untilTimeout(await openTable(urls[0], { clock: { decisionSeconds: 1 } }))
      expect((await first.stop('SIGTERM')).code).toBe(0)

      await redis.restart()
      await untilReadiness([urls[1]], { redis: 'up' })
      await untilTimeout(await openTable(urls[1], { clock: { decisionSeconds: 1 } }))
      postgres.freeze()
      redis.freeze()
      expect((await second.stop('SIGTERM')).code).toBe(0)
    },
  )
})
