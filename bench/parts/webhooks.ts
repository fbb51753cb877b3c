import { setTimeout as sleep } from 'node:timers/promises'
import { graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, median, ms, quantile, timed, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { startReceiver } from '../support/receiver.js'
import { moveSteadily, openTable, recordScripts, registerPlayers } from '../support/tables.js'

const GAMES = 32
const MOVES_A_SECOND = 200
const SECONDS = 30
const WARM_UP_SECONDS = 5
const IDLE_MOVES = 41
const MAX_WAIT_MS = 60_000

const SUBSCRIBE = 'mutation ($input: CreateWebhookInput!) { createWebhook(input: $input) { secret } }'

/** Every player has a webhook for their turns, and each game's host hears of all its moves too. */
export async function* webhooks(lab: Lab): AsyncGenerator<Figure> {
  const database = await lab.database()
  const { url } = await lab.makler(database.url, 'all')
  let delays: number[] = []
  const toldMoves = new Set<string>()
  const endpoint = await startReceiver(({ type, timestamp, data }) => {
    // Move 1 came before the webhooks. A move is dated before it commits, so the delay is not flattered.
    if (data.seq === 1) return
    delays.push(Date.now() - Date.parse(timestamp))
    if (type === 'move.made') toldMoves.add(`${data.gameId} ${data.seq}`)
  })
  const scripts = recordScripts(GAMES, ((SECONDS + WARM_UP_SECONDS) * MOVES_A_SECOND) / GAMES + IDLE_MOVES)
  const tables = await atOnce(GAMES, async (game) => {
    const connection = graphqlConnection(url)
    const tokens = await registerPlayers(connection)
    const table = await openTable(connection, database.sql, scripts[game], tokens)
    for (const [seat, token] of tokens.entries()) {
      const events = seat === 0 ? ['turn.due', 'move.made'] : ['turn.due']
      await connection.send(SUBSCRIBE, { input: { url: endpoint, events } }, token)
    }
    return table
  })

  /** The delays of the messages since the last call, once every move has been told. */
  async function collect(): Promise<number[]> {
    const moves = tables.reduce((sum, { seq }) => sum + seq - 1, 0)
    const giveUp = performance.now() + MAX_WAIT_MS
    while (toldMoves.size < moves) {
      if (performance.now() > giveUp) throw new Error(`Only ${toldMoves.size} of ${moves} moves were told.`)
      await sleep(100)
    }
    await sleep(1_000)
    const collected = delays
    delays = []
    return collected
  }

  await moveSteadily(tables, MOVES_A_SECOND, WARM_UP_SECONDS)
  await collect()
  // Autovacuum would do this within a minute.
  await database.sql`ANALYZE`
  for (let move = 0; move < IDLE_MOVES; move++) {
    await tables[move % GAMES].move()
    // Uneven, so that the moves do not fall in step with a poll.
    await sleep(300 + ((move * 37) % 200))
  }
  const idle = await collect()
  yield {
    what: 'From a move to its webhook, idle',
    measured: `median ${ms(median(idle))}, at most ${ms(Math.max(...idle))}`,
    target: { text: 'median ≤ 40 ms', met: median(idle) <= 40 },
  }

  const elapsed = await timed(() => moveSteadily(tables, MOVES_A_SECOND, SECONDS))
  const busy = await collect()
  const p99 = quantile(busy, 0.99)
  yield {
    what: `The same at ${whole((MOVES_A_SECOND * SECONDS * 1000) / elapsed)} moves a second`,
    measured: `p99 ${ms(p99)}, median ${ms(median(busy))}, of ${whole(busy.length)} messages`,
    target: { text: 'p99 ≤ 200 ms', met: p99 <= 200 },
  }
}
