import { setTimeout as sleep } from 'node:timers/promises'
import { seedDatabase, tokenOf } from '../scale/seed.js'
import { type Connection, graphqlConnection } from '../support/connection.js'
import { atOnce, timed } from '../support/figures.js'
import { type Lab, LIMITS_ON } from '../support/lab.js'
import { startReceiver } from '../support/receiver.js'
import { DECISIONS, PLAY } from '../support/tables.js'
import { cpuMs } from '../support/usage.js'

const CONNECTIONS = 16
/** About a round of a game of four. */
const MOVES_IN_A_RECAP = 15
/** A prime. Steps of this size go through all the games, in no order that the database knows, before any repeats. */
const STRIDE = 7_919

const READ = `query ($id: ID!, $since: Int) { game(id: $id) {
  seq status seats { name cash netWorth position } ${DECISIONS} recap(sinceSeq: $since) { lines money { label amount } }
} }`

interface Visit {
  readonly id: string
  readonly seq: number
  readonly userId: string
}

/** A database of running games under the default orders, in which every player has a webhook. */
export async function seedSite(lab: Lab, games: number, moves: number) {
  const { url, sql } = await lab.database()
  await seedDatabase(url, { games, moves, mix: { ACTIVE: 1 } })
  const received = { count: 0 }
  const endpoint = await startReceiver(() => received.count++)
  await sql`
    INSERT INTO webhooks (id, user_id, url, secret, events, created_at)
    SELECT gen_random_uuid(), id, ${endpoint}, 'whsec_' || encode(sha256(uuid_send(id)), 'base64'), '{}', now()
    FROM users WHERE name NOT LIKE 'Template %'`
  await sql`VACUUM ANALYZE webhooks`
  await sql`CHECKPOINT`
  const [size] = await sql`
    SELECT pg_database_size(current_database())::float8 AS bytes, (SELECT sum(seq)::float8 FROM games) AS moves`
  return { url, sql, games, received, size }
}

/** One process with its workers, and rate limits counted in Redis. */
export async function serveSite(lab: Lab, site: Awaited<ReturnType<typeof seedSite>>, redisDatabase: number) {
  const { sql, games, received } = site
  const settings = { ...LIMITS_ON, REDIS_URL: `${lab.redisUrl}/${redisDatabase}` }
  const { url, pid } = await lab.makler(site.url, 'all', settings)
  let picked = 0

  /** Games that have not been visited lately, each with a person for whom it waits. */
  async function pick(count: number): Promise<Visit[]> {
    const numbers = Array.from({ length: count }, () => ((picked++ * STRIDE) % games) + 1)
    return sql<Visit[]>`
      SELECT DISTINCT ON (games.id) games.id, seq, user_id AS "userId"
      FROM games JOIN decisions ON decisions.game_id = games.id JOIN seats USING (game_id)
      WHERE games.id = ANY (ARRAY(SELECT md5('game' || n)::uuid FROM unnest(${numbers}::int[]) AS n))
        AND index = seat AND user_id IS NOT NULL ORDER BY games.id, for_offer DESC`
  }

  async function each(
    visits: readonly Visit[],
    work: (connection: Connection, visit: Visit) => Promise<unknown>,
  ) {
    const waiting = [...visits]
    const times: number[] = []
    await atOnce(CONNECTIONS, async () => {
      const connection = graphqlConnection(url)
      while (waiting.length > 0) times.push(await timed(() => work(connection, waiting.pop())))
      connection.close()
    })
    return times
  }

  async function allIsTold() {
    const isBusy = async () =>
      (await sql`SELECT FROM outbox UNION ALL SELECT FROM deliveries WHERE due_at IS NOT NULL LIMIT 1`)
        .count > 0
    while (await isBusy()) await sleep(20)
  }

  /** A round lasts until its last webhook has been delivered. If `cached`, the games are read once beforehand. */
  async function round(count: number, { cached } = { cached: false }) {
    // These were empty after seeding, and autovacuum takes up to a minute to notice that they are not.
    if (picked === count) await sql`ANALYZE deliveries, feeds, feed_entries, visits`
    const visits = await pick(count)
    if (cached) await each(visits, read)
    const before = { cpuMs: cpuMs(pid), messages: received.count, at: performance.now() }
    const times = await each(visits, readAndMove)
    await allIsTold()
    return {
      times,
      rate: (visits.length * 1000) / (performance.now() - before.at),
      cpuMs: (cpuMs(pid) - before.cpuMs) / visits.length,
      messages: (received.count - before.messages) / visits.length,
    }
  }
  return { pid, round }
}

/** Each player has an address of their own. */
function senderOf({ userId }: Visit): [token: string, address: string] {
  return [tokenOf(userId), `10.${Buffer.from(userId.slice(0, 6), 'hex').join('.')}`]
}

function read(connection: Connection, visit: Visit) {
  const variables = { id: visit.id, since: Math.max(0, visit.seq - MOVES_IN_A_RECAP) }
  return connection.send(READ, variables, ...senderOf(visit))
}

async function readAndMove(connection: Connection, visit: Visit) {
  const { decisions } = await read(connection, visit)
  const { id, actions } = decisions.find(({ actions }) => actions.length > 0)
  const { kind, target } = actions.find(({ isDefault }) => isDefault)
  const input = { gameId: visit.id, decisionId: id, action: { kind, target } }
  await connection.send(PLAY, { input }, ...senderOf(visit))
}
