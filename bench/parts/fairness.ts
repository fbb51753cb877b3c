import type { Sql } from '../../src/infra/database/connect.js'
import { type Connection, graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, median, ms, quantile, ratioAtMost, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { moveSteadily, openTable, recordScripts, registerPlayers } from '../support/tables.js'

const GAMES = 16
const MOVES_A_SECOND = 100
const SECONDS = 5
/** One pause of the machine delays some 15 moves, so with fewer rounds it alone would decide the p99. */
const ROUNDS = 10
const MOVES_IN_A_ROUND = Math.ceil((MOVES_A_SECOND * SECONDS) / GAMES)
const SELF_PLAYING_GAMES = 100
const SILENT_GAMES = 10

const create = (terms: string) => `createGame(input: { title: MANAGER, ${terms} }) { id invite }`
const SELF_PLAYING = create('seats: 4, bots: 3, orders: AUTOPILOT, circles: 500')
const FLOOD = `mutation { ${Array.from({ length: SELF_PLAYING_GAMES }, (_, each) => `g${each}: ${SELF_PLAYING}`).join(' ')} }`

/** Others' moves and deadlines, in turns with and without an account whose games play themselves. */
export async function fairness(lab: Lab): Promise<Figure[]> {
  const { url: databaseUrl, sql } = await lab.database()
  const { url } = await lab.makler(databaseUrl, 'all')
  const scripts = recordScripts(GAMES, 2 * (ROUNDS + 1) * MOVES_IN_A_ROUND)
  const tables = await atOnce(GAMES, async (game) => {
    const connection = graphqlConnection(url)
    return openTable(connection, sql, scripts[game], await registerPlayers(connection))
  })
  const connection = graphqlConnection(url)
  const [flooder, ...silent] = await registerPlayers(connection)

  async function round(flooded: boolean) {
    const waiting = await openSilentGames(connection, silent)
    const [times] = await Promise.all([
      moveSteadily(tables, MOVES_A_SECOND, SECONDS),
      flooded && connection.send(FLOOD, {}, flooder),
    ])
    // Left running, these games would be in the next round too.
    await sql`DELETE FROM held_games`
    return { times, late: await lateness(sql, waiting) }
  }

  const rounds = []
  for (let each = 0; each <= ROUNDS; each++)
    rounds.push({ alone: await round(false), beside: await round(true) })
  const [alone, beside] = ['alone', 'beside'].map((kind) => {
    // The first pair warms up.
    const measured = rounds.slice(1).map((each) => each[kind])
    return {
      p99: quantile(
        measured.flatMap(({ times }) => times),
        0.99,
      ),
      late: measured.flatMap(({ late }) => late),
    }
  })
  const [{ moves }] = await sql`SELECT sum(seq)::int AS moves FROM games WHERE bots > 0`
  const lateBy = ({ late }) => `median ${ms(median(late))}, at most ${ms(Math.max(...late))}`
  return [
    ratioAtMost(
      `Others' p99 of a move beside ${SELF_PLAYING_GAMES} games that play themselves, against none`,
      beside.p99 / alone.p99,
      2,
      ` (${ms(beside.p99)} and ${ms(alone.p99)})`,
    ),
    {
      what: 'How late deadlines fire beside them',
      measured: `${lateBy(beside)}; with none, ${lateBy(alone)}`,
      target: { text: '< 1 s', met: Math.max(...beside.late) < 1000 },
    },
    { what: 'The moves of those games, a second', measured: whole(moves / (SECONDS * rounds.length)) },
  ]
}

/** Games in which nobody moves, and whose first deadlines pass during a round. */
async function openSilentGames(connection: Connection, [host, guest]: string[]) {
  const join = 'mutation ($input: JoinGameInput!) { joinGame(input: $input) { decisions { deadline } } }'
  const games = []
  for (let each = 0; each < SILENT_GAMES; each++) {
    const terms = `seats: 2, orders: MANUAL, clock: { decisionSeconds: ${2 + (each % 3)} }`
    const { id, invite } = await connection.send(`mutation { ${create(terms)} }`, {}, host)
    const { decisions } = await connection.send(join, { input: { gameId: id, invite } }, guest)
    games.push({ id, deadline: Date.parse(decisions[0].deadline) })
  }
  return games
}

/** In milliseconds. A deadline that has not fired counts as late until now. The games then stop. */
async function lateness(sql: Sql, games: { id: string; deadline: number }[]): Promise<number[]> {
  const ids = games.map(({ id }) => id)
  const fired = await sql`SELECT game_id, at FROM moves WHERE game_id = ANY (${ids}::uuid[]) AND seq = 2`
  await sql`UPDATE decisions SET due_at = now() + interval '1 day' WHERE game_id = ANY (${ids}::uuid[])`
  return games.map(
    ({ id, deadline }) => (fired.find((move) => move.game_id === id)?.at ?? Date.now()) - deadline,
  )
}
