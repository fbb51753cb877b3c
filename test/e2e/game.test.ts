import { Webhook } from 'standardwebhooks'
import { describe, expect, it, vi } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { findEmbedded } from '../../src/infra/embedded/index.js'
import { serve } from '../support/cli.js'
import { Client, finished, Table } from '../support/client.js'
import { freshEmbeddedFolder } from '../support/embedded.js'
import { startReceiver } from '../support/receiver.js'
import { describeWithServices, freshDatabase, freshRedis } from '../support/services.js'

/** The limit is only there to end a hang: on a busy machine, two start-ups and a whole game take minutes. */
const LONG = { timeout: 360_000 }
const PATIENTLY = { timeout: 80_000, interval: 100 }

async function openTable(url: string, count: number, terms: object) {
  const players = await Promise.all(Array.from({ length: count }, () => Client.register(url)))
  const game = await players[0].create({ seats: count, ...terms })
  const start = async () => {
    for (const player of players.slice(1)) await player.join(game, 'salt')
  }
  return Object.assign(new Table(game.id, players), { start })
}

/** No API sets a seed, and the test must not depend on the dice. */
async function fixSeed({ DATABASE_URL, MAKLER_DATA }: Record<string, string>, gameId: string) {
  const sql = connectSql(DATABASE_URL ?? (await findEmbedded(MAKLER_DATA)), { max: 1 })
  await sql`UPDATE games SET seed = ${'a1'.repeat(32)}, version = version + 1 WHERE id = ${gameId}`
  await sql.end()
}

/** Answers the first open decision. The last reply says who owes it, which spares most of the reading. */
async function answer({ id, players }: Table, game) {
  const { seat } = game.decisions[0]
  const { decisions } = game.mySeat === seat ? game : await players[seat].game(id)
  const { actions } = decisions[0]
  const purchase = game.seq % 7 === 0 ? actions.find(({ kind }) => kind === 'buy') : undefined
  const { kind, target } = purchase ?? actions.find(({ isDefault }) => isDefault)
  return { kind, ...(await players[seat].play(id, decisions[0].id, { kind, target })) }
}

async function survivesAKill(stack: Record<string, string>) {
  const settings = { ...stack, MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8' }
  const receiver = await startReceiver()
  const first = serve(settings)
  const secrets = new Map<string, string>()
  // Odessa's tenfold cash, and few purchases, keep the players solvent to the last circle.
  const terms = { circles: 20, manager: { edition: 'ODESSA' } }
  const table = await openTable(await first.ready(), 3, terms)
  for (const player of table.players) {
    secrets.set(`/${player.user.id}`, (await player.subscribe(`${receiver.url}/${player.user.id}`)).secret)
  }
  await fixSeed(stack, table.id)
  await table.start()

  const acknowledged = []
  const asked = new Set<string>()
  async function playUntil(done) {
    for (let game = await table.read(); !done(game);) {
      for (const { id } of game.decisions) asked.add(id)
      const made = await answer(table, game)
      acknowledged.push({ seq: made.move.seq, seat: made.move.seat, action: { kind: made.kind } })
      game = made.game
    }
  }

  await playUntil(({ circle }) => circle === 10)
  const cutShort = playUntil(finished).catch((error) => error)
  const goal = acknowledged.length + 3
  await vi.waitUntil(() => acknowledged.length >= goal, { ...PATIENTLY, interval: 1 })
  await first.stop('SIGKILL')
  expect(await cutShort).toBeInstanceOf(TypeError)

  const second = serve(settings)
  const url = await second.ready()
  for (const player of table.players) player.url = url
  await playUntil(finished)

  const game = await table.read('seq circle ending seats { place }')
  expect(game).toMatchObject({ circle: 20, ending: 'timeUp', seats: expect.arrayContaining([{ place: 1 }]) })
  const { moves } = await (await table.players[0].get(`/v1/games/${table.id}/export`)).json()
  expect(moves.map(({ seq }) => seq)).toEqual(Array.from({ length: game.seq }, (_, index) => index + 1))
  for (const move of acknowledged) expect(moves[move.seq - 1]).toMatchObject(move)

  await vi.waitFor(() => {
    const messages = receiver.received.map(({ path, body, headers }) => ({
      path,
      ...(new Webhook(secrets.get(path)).verify(body, headers) as object),
    }))
    const results = messages.filter(({ type }) => type === 'game.finished')
    expect(new Set(results.map(({ path }) => path))).toEqual(new Set(secrets.keys()))
    expect(new Set(messages.flatMap(({ data }) => data.decisionId ?? []))).toEqual(asked)
  }, PATIENTLY)

  const silent = await openTable(url, 2, { clock: { decisionSeconds: 1 } })
  await silent.start()
  await vi.waitFor(async () => {
    expect((await silent.read('moves { nodes { source } }')).moves.nodes).toContainEqual({
      source: 'TIMEOUT',
    })
  }, PATIENTLY)

  const { code, output } = await second.stop('SIGTERM')
  expect({ code, output }).toEqual({ code: 0, output: expect.not.stringMatching(/"level":"(?!info)/) })
}

const STORY = 'three clients play 20 circles through a kill -9, and lose no move and no webhook'

describe('on the embedded database', () => {
  it(STORY, LONG, async () => survivesAKill({ MAKLER_DATA: await freshEmbeddedFolder() }))
})

describeWithServices('on PostgreSQL with Redis', () => {
  it(STORY, LONG, async () =>
    survivesAKill({ DATABASE_URL: await freshDatabase(), REDIS_URL: await freshRedis() }),
  )

  it('a worker of its own keeps the deadlines of an API process', async () => {
    const settings = { DATABASE_URL: await freshDatabase() }
    const [api, worker] = [serve(settings, '--role', 'api'), serve(settings, '--role', 'worker')]
    const table = await openTable(await api.ready(), 2, { circles: 1, clock: { decisionSeconds: 1 } })
    await table.start()
    await worker.ready()
    await vi.waitUntil(async () => (await table.read()).seq > 1, PATIENTLY)
    for (const each of [api, worker]) expect((await each.stop('SIGINT')).code).toBe(0)
  })
})
