import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from 'graphql-ws'
import WebSocket from 'ws'
import { seedDatabase, tokenOf } from '../scale/seed.js'
import { type Figure, ms, ratioAtMost, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { cpuMs } from '../support/usage.js'

const COUNTS = [100, 10_000]
/** PostgreSQL may report a connection's statements 10 seconds late. */
const SETTLING_SECONDS = 12
const SECONDS = 20

const subscriptionsTo = (gameId: string) => [
  `subscription { gameChanged(gameId: "${gameId}") { seq } }`,
  `subscription { moves(gameId: "${gameId}") { seq } }`,
  'subscription { myTurn { id } }',
  'subscription { waitingGamesChanged { count } }',
  'subscription { feed { id } }',
]

/** What an API process does while nothing happens. Each socket is a program's, with five kinds of subscription. */
export async function subscriptions(lab: Lab): Promise<Figure[]> {
  const { url: databaseUrl, sql } = await lab.database()
  await seedDatabase(databaseUrl, { games: 10_000, mix: { ACTIVE: 1 } })
  await sql`UPDATE tokens SET scopes = '{READ, PLAY}'`
  const seats = await sql`
    SELECT DISTINCT ON (creator_id) id AS "gameId", creator_id AS "userId" FROM games
    WHERE creator_id NOT IN (SELECT id FROM users WHERE name LIKE 'Template %')`
  const { url, pid } = await lab.makler(databaseUrl, 'api')
  // Each statement of an idle process is a transaction of its own.
  const statements = async () =>
    (await sql`SELECT xact_commit::int FROM pg_stat_database WHERE datname = current_database()`)[0]
      .xact_commit

  const clients = []
  const failures = []
  const sink = { next: () => undefined, error: (error) => failures.push(error), complete: () => undefined }
  const results = []
  let open = 0
  for (const count of COUNTS) {
    while (open < count) {
      const { gameId, userId } = seats[clients.length % seats.length]
      const client = createClient({
        url: `${url.replace('http', 'ws')}/graphql`,
        webSocketImpl: WebSocket,
        connectionParams: { authorization: `Bearer ${tokenOf(userId)}` },
      })
      clients.push(client)
      const queries = subscriptionsTo(gameId)
      for (const query of queries) client.subscribe({ query }, sink)
      open += queries.length
      await client.iterate({ query: '{ me { id } }' }).next()
    }
    await sleep(SETTLING_SECONDS * 1000)
    const before = { statements: await statements(), cpuMs: cpuMs(pid) }
    await sleep(SECONDS * 1000)
    results.push({
      rate: ((await statements()) - before.statements) / SECONDS,
      cpuMs: (cpuMs(pid) - before.cpuMs) / SECONDS,
    })
  }
  if (failures.length > 0) throw new Error(`Subscriptions failed: ${JSON.stringify(failures[0])}`)
  await Promise.all(clients.map((client) => client.dispose()))

  const [few, many] = results
  const what = `${whole(COUNTS[1])} idle subscriptions, against ${COUNTS[0]}`
  return [
    ratioAtMost(
      `Statements a second for ${what}`,
      many.rate / few.rate,
      2,
      ` (${many.rate.toFixed(1)} and ${few.rate.toFixed(1)})`,
    ),
    {
      what: "The process's CPU for them, in each second",
      measured: `${ms(many.cpuMs)} and ${ms(few.cpuMs)}`,
    },
  ]
}
