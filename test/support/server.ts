import { hash } from 'node:crypto'
import { pino } from 'pino'
import { afterAll, beforeEach } from 'vitest'
import { buildApp } from '../../src/api/app.js'
import { type Dependencies, wireServices } from '../../src/server/services.js'
import { readSettings } from '../../src/server/settings.js'
import { jobs } from '../../src/features/index.js'
import { addProbes } from '../../src/server/monitor/probes.js'
import { type Timekeeper, Uptime } from '../../src/features/games/clocks/uptime.js'
import type { Post } from '../../src/features/notifications/transport.js'
import { connectDatabase } from '../../src/infra/database/database.js'
import { migrate } from '../../src/infra/database/migrate.js'
import { WorkShares } from '../../src/infra/limits/work-shares.js'
import { Client, Table } from './client.js'
import { migratedEmbedded } from './embedded.js'

export const SEED = 'a1'.repeat(32)
/** The only address that the test servers' resolver knows. Nothing is sent to it: their transport is a list. */
export const PUBLIC_ADDRESS = '93.184.215.14'

const stops: (() => Promise<unknown>)[] = []
let embedded: Promise<{ url: string }> | undefined

afterAll(async () => {
  for (const stop of stops.reverse()) await stop()
})

let lastSeed = SEED

beforeEach(({ task }) => void (lastSeed = task.name))

/** A test's games differ from each other, but are the same in every run: chance can end one on its first turn. */
const repeatableSeed = () => (lastSeed = hash('sha256', lastSeed))

/**
 * The time of a server that stays up however far its clock moves. It keeps no heartbeat, so servers with different
 * clocks can share a database. After `goDown`, the real timekeeper extends the deadlines, as at a start.
 */
class TestTimekeeper implements Timekeeper {
  restart?: Uptime

  constructor(readonly clock: () => Date) {}

  async confirm() {
    await this.restart?.confirm()
    this.restart = undefined
  }

  recheck = () => this.confirm()
}

type Options = Partial<Dependencies> & { databaseUrl?: string; env?: Record<string, string> }

/**
 * An API in this process, on the test file's one embedded database unless it is given another. It has no
 * workers and its clock stands still: a test calls `advance` and `work`.
 */
export async function testServer({ databaseUrl, env = {}, ...dependencies }: Options = {}) {
  databaseUrl ??= (await (embedded ??= migratedEmbedded())).url
  const db = connectDatabase(databaseUrl)
  await migrate(db.sql)

  let now = Date.now()
  const clock = () => new Date(now)
  const posts: Post[] = []
  const logged: string[] = []
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) })
  const timekeeper = new TestTimekeeper(dependencies.clock ?? clock)
  const services = wireServices(db, readSettings(env), {
    timekeeper,
    newSeed: repeatableSeed,
    resolver: async () => [PUBLIC_ADDRESS],
    transport: async (post) => (posts.push(post), { status: 204 }),
    // Tests send requests for several people without a pause, and would only wait for their shares.
    shares: new WorkShares(false),
    log,
    ...dependencies,
  })
  const app = await buildApp(services)
  addProbes(app, { health: { draining: false } })
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  services.notifications.site = url
  stops.push(db.close, () => app.close())

  const register = (name?: string) => Client.register(url, name)
  const people = (count: number) => Promise.all(Array.from({ length: count }, () => register()))

  return {
    ...services,
    url,
    databaseUrl,
    sql: db.sql,
    posts,
    logged,
    nobody: new Client(url),
    register,
    people,
    advance: (seconds: number) => void (now += seconds * 1000),

    /** Lets time pass with no process alive. */
    async goDown(seconds: number) {
      await db.sql`INSERT INTO heartbeat (at) VALUES (${clock()}) ON CONFLICT (sole) DO UPDATE SET at = excluded.at`
      now += seconds * 1000
      timekeeper.restart = new Uptime(db.sql, clock, log)
    },

    /** Does all that the workers would do at this moment, apart from optional jobs such as pruning. */
    async work() {
      for (let busy = true; busy;) {
        busy = false
        for (const job of jobs) while (await runBatch(job, services)) busy = true
      }
    },

    /** A game that has started, with dice that are the same in every run. */
    async table(seats: number | Client[] = 2, terms = {}) {
      const players = typeof seats === 'number' ? await people(seats) : seats
      const game = await players[0].create({ seats: players.length, ...terms })
      await db.sql`UPDATE games SET seed = ${SEED}, version = version + 1 WHERE id = ${game.id}`
      for (const player of players.slice(1)) await player.join(game)
      return new Table(game.id, players)
    },

    /** The webhook bodies sent so far about one game. */
    told(gameId: string) {
      return posts.map(({ body }) => JSON.parse(body)).filter(({ data }) => data.gameId === gameId)
    },
  }
}

async function runBatch(job: (typeof jobs)[number], services: ReturnType<typeof wireServices>) {
  if (job.kind !== 'queue') return job.optional ? 0 : job.run(services, new AbortController().signal)
  const items = await job.claim(services)
  for (const item of items) await job.perform(services, item)
  return items.length
}
