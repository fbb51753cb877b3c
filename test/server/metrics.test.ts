import { expect, it } from 'vitest'
import { Metrics } from '../../src/server/monitor/metrics.js'
import { deadlines } from '../../src/features/games/jobs.js'
import { relayNotices } from '../../src/features/notifications/relay.js'
import { backOff } from '../../src/features/games/store/claims.js'
import { freshEmbedded } from '../support/embedded.js'
import { testServer } from '../support/server.js'

const server = await testServer({ databaseUrl: (await freshEmbedded()).url })
const newMetrics = () => new Metrics(server.games, { draining: false })
const linesOf = async (metrics = newMetrics()) => (await metrics.read()).split('\n')

it('metrics follow moves and the work that waits, and name nobody', async () => {
  const metrics = newMetrics()
  const table = await server.table(2, { clock: { decisionSeconds: 60 } })
  await table.players[0].subscribe('https://hooks.test/', ['game.started'])
  await table.step()
  server.advance(70)
  const lines = await linesOf(metrics)
  expect(lines).toEqual(
    expect.arrayContaining([
      'makler_move_duration_seconds_count 2',
      'makler_moves_total{source="PLAYER"} 1',
      'makler_outbox_lag_seconds 70',
      'makler_queue_depth{queue="deadlines"} 1',
      'makler_queue_lag_seconds{queue="deadlines"} 10',
      'makler_overdue_deadlines 1',
      'makler_database_up 1',
      expect.stringMatching(/^process_resident_memory_bytes \d+/),
    ]),
  )
  for (const word of [table.id, table.players[0].user.name, 'hooks.test'])
    expect(lines.join()).not.toContain(word)

  // Work that is claimed, or put off after a failure, is still not done.
  await deadlines.claim(server)
  await backOff(server.sql, table.id, server.clock())
  await relayNotices(server)
  expect(await linesOf()).toEqual(
    expect.arrayContaining([
      'makler_overdue_deadlines 1',
      'makler_outbox_lag_seconds 0',
      'makler_queue_depth{queue="webhooks"} 1',
    ]),
  )

  server.advance(15)
  await server.work()
  const queues = (await linesOf()).filter((line) => /^makler_(queue|o)/.test(line))
  expect(queues.map((line) => line.split(' ')[1])).toEqual(Array(12).fill('0'))
})

it('metrics count a held game once, however many of its players it is held for', async () => {
  const table = await server.table()
  await server.sql`INSERT INTO held_games (game_id, user_id, version, due_at)
    SELECT id, user_id, version, ${server.clock()} FROM games JOIN seats ON game_id = id WHERE id = ${table.id}`
  server.advance(30)
  expect(await linesOf()).toEqual(
    expect.arrayContaining([
      'makler_queue_depth{queue="held"} 1',
      'makler_queue_lag_seconds{queue="held"} 30',
    ]),
  )
  await server.work()
  expect(await linesOf()).toContain('makler_queue_depth{queue="held"} 0')
})
