import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { afterAll, expect, it, vi } from 'vitest'
import { systemClock } from '../../../src/infra/clock.js'
import { jobs } from '../../../src/features/index.js'
import { startWorkers } from '../../../src/infra/queue/workers.js'
import { httpTransport } from '../../../src/features/notifications/transport.js'
import { startReceiver } from '../../support/receiver.js'
import { testServer } from '../../support/server.js'

const PATIENTLY = { timeout: 60_000, interval: 50 }

/** Posts to `/hang` are never sent, and fail only when the test lets them. */
const hanging: ((error: Error) => void)[] = []
const server = await testServer({
  clock: systemClock,
  env: { MAKLER_WEBHOOK_ALLOW: '127.0.0.1/32' },
  transport: (post) =>
    post.url.pathname === '/hang' ? new Promise((_, fail) => hanging.push(fail)) : httpTransport(post),
})
afterAll(await startWorkers(jobs, server, { databaseUrl: server.databaseUrl }))

it('a healthy endpoint gets its message while 50 others still hang', async () => {
  const { url, received } = await startReceiver()
  const table = await server.table()
  const [slow, healthy] = table.players
  await slow.subscribe(`${url}/hang`, ['game.finished'])
  await server.sql`INSERT INTO webhooks (id, user_id, url, secret, events, created_at)
    SELECT gen_random_uuid(), user_id, url, secret, events, created_at FROM webhooks, generate_series(1, 49)`
  await slow.resign(table.id)
  try {
    await vi.waitUntil(() => hanging.length >= 50, PATIENTLY)
    const { webhook } = await healthy.subscribe(url)
    await healthy.mutate('pingWebhook', { webhookId: webhook.id }, 'id')
    await vi.waitFor(() => expect(received).toHaveLength(1), PATIENTLY)
  } finally {
    await server.sql`DELETE FROM webhooks`
    for (const fail of hanging) fail(new Error('No answer came in time.'))
  }
  await vi.waitFor(() => expect(server.logged).toHaveLength(hanging.length), PATIENTLY)
  server.logged.length = 0
}, 130_000)

it('the example bot plays a game by webhook', async () => {
  const env = { ...process.env, MAKLER_URL: server.url }
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['examples/webhook-bot.js', 'MANAGER', '1'],
    { env },
  )
  expect(stdout).toMatch(/→[^]*is FINISHED/)
  expect(server.logged).toEqual([])
}, 130_000)
