import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Sql } from '../../src/infra/database/connect.js'
import { graphqlConnection } from '../support/connection.js'
import {
  atOnce,
  type Figure,
  median,
  ms,
  quantile,
  ratioAtLeast,
  ratioAtMost,
  timed,
  whole,
} from '../support/figures.js'
import { inRoot, type Lab } from '../support/lab.js'
import { openTable, recordScripts, registerPlayers } from '../support/tables.js'

const CONNECTIONS = 32
const ROUNDS = 5
const ROUND_MS = 5_000
const MOVES_IN_A_GAME = 1_500
/** Enough for 28,000 moves a second. */
const GAMES_ON_A_CONNECTION = 3

/** One connection, which sends its next move when the last is acknowledged. */
interface Player {
  move(): Promise<unknown>
  close(): void
}
type Contender = (index: number) => Promise<Player>

/** Makler, the floor and the peer take turns on one PostgreSQL, so that they meet the same noise. */
export async function throughput(lab: Lab): Promise<Figure[]> {
  const database = await lab.database()
  const contenders = [await makler(lab, database), await floor(lab), await peer(lab)]
  const results = contenders.map(() => [])
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, contender] of contenders.entries()) {
      const result = await run(contender)
      // The first round warms up.
      if (round > 0) results[index].push(result)
      await settle(database.sql)
    }
  }

  const [ours, floors, peers] = results.map((rounds) => {
    const rates = rounds.map(({ rate }) => rate)
    const [rate, p99] = [median(rates), median(rounds.map(({ p99 }) => p99))]
    const spread = `${whole(Math.min(...rates))}–${whole(Math.max(...rates))}`
    return { rate, p99, measured: `${whole(rate)} a second (${spread}), p99 ${ms(p99)}` }
  })
  return [
    { what: 'Makler', measured: ours.measured },
    { what: 'The floor', measured: floors.measured },
    { what: 'The peer', measured: peers.measured },
    ratioAtLeast('Moves a second, against the floor', ours.rate / floors.rate, 0.6),
    ratioAtLeast('Moves a second, against the peer', ours.rate / peers.rate, 10),
    ratioAtMost('p99, against the peer', ours.p99 / peers.p99, 1 / 3),
    await storage(database.sql),
  ]
}

async function run(contender: Contender) {
  const players = await atOnce(CONNECTIONS, contender)
  const latencies = []
  const end = performance.now() + ROUND_MS
  const elapsed = await timed(() =>
    atOnce(CONNECTIONS, async (index) => {
      while (performance.now() < end) latencies.push(await timed(players[index].move))
    }),
  )
  for (const player of players) player.close()
  return { rate: (latencies.length / elapsed) * 1000, p99: quantile(latencies, 0.99) }
}

/** Lets one contender's leftover work end before the next begins. */
async function settle(sql: Sql) {
  do await sleep(500)
  while ((await sql`SELECT FROM outbox LIMIT 1`).count > 0)
  await sql`CHECKPOINT`
}

/** One process with its workers, so the outbox is relayed while the moves are made. */
async function makler(lab: Lab, database: { url: string; sql: Sql }): Promise<Contender> {
  const { url } = await lab.makler(database.url, 'all')
  const scripts = recordScripts(CONNECTIONS, MOVES_IN_A_GAME)
  return async (index) => {
    const connection = graphqlConnection(url)
    const tokens = await registerPlayers(connection)
    const tables = []
    while (tables.length < GAMES_ON_A_CONNECTION) {
      tables.push(
        await openTable(connection, database.sql, scripts[(index + tables.length) % CONNECTIONS], tokens),
      )
    }
    return { move: () => tables.find((table) => !table.exhausted).move(), close: connection.close }
  }
}

async function floor(lab: Lab): Promise<Contender> {
  const settings = { DATABASE_URL: (await lab.database()).url }
  const { url } = await lab.start(['--import', 'tsx', inRoot('bench/floor.ts')], settings)
  const play = 'mutation ($game: Int!, $version: Int!) { play(game: $game, version: $version) }'
  return async () => {
    const { send, close } = graphqlConnection(url)
    const game = await send('mutation { open }')
    let version = 0
    return { move: async () => (version = await send(play, { game, version })), close }
  }
}

/** Every round has new matches, which suits the peer: its moves grow dearer with the log. */
async function peer(lab: Lab): Promise<Contender> {
  const { url } = await lab.start([inRoot('bench/peer/server.js')], {
    DATABASE_URL: (await lab.database()).url,
  })
  const { openMatch } = createRequire(import.meta.url)('../peer/client.js')
  return () => openMatch(url)
}

/**
 * Every table of Makler's. The two that hold work in waiting are counted without their dead rows, whose number
 * follows the time since the last autovacuum and not the length of the log.
 */
async function storage(sql: Sql): Promise<Figure> {
  const [{ moves }] = await sql`SELECT count(*)::int AS moves FROM moves`
  const bytesForAMove = async () => {
    const [{ sum }] = await sql`SELECT sum(pg_total_relation_size(relid))::float8 FROM pg_stat_user_tables`
    return sum / moves
  }
  const asLeft = await bytesForAMove()
  await sql`VACUUM FULL outbox, decisions`
  const kept = await bytesForAMove()
  return {
    what: 'Storage for a move, indexes included',
    measured: `${whole(kept)} bytes, over ${whole(moves)} moves; ${whole(asLeft)} with the queues' dead rows`,
    target: { text: '< 1,000 bytes', met: kept < 1000 },
  }
}
