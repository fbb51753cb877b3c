import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, median, ms, quantile, timed, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { openTable, recordScripts, registerPlayers } from '../support/tables.js'

const GAMES = 32
const MOVES_A_SECOND = 200
const SECONDS = 30
const MOVES_IN_A_GAME = Math.ceil((MOVES_A_SECOND * SECONDS) / GAMES)
const MAX_WAIT_MS = 60_000

const SUBSCRIBE = 'mutation ($input: CreateWebhookInput!) { createWebhook(input: $input) { secret } }'

/** Every player has a webhook for their turns, and each game's host hears of all its moves too. */
export async function webhooks(lab: Lab): Promise<Figure[]> {
  const database = await lab.database()
  const { url } = await lab.makler(database.url, 'all')
  const receiver = await startReceiver()
  const scripts = recordScripts(GAMES, MOVES_IN_A_GAME)
  const tables = await atOnce(GAMES, async (game) => {
    const connection = graphqlConnection(url)
    const tokens = await registerPlayers(connection)
    const table = await openTable(connection, database.sql, scripts[game], tokens)
    for (const [seat, token] of tokens.entries()) {
      const events = seat === 0 ? ['turn.due', 'move.made'] : ['turn.due']
      await connection.send(SUBSCRIBE, { input: { url: receiver.url, events } }, token)
    }
    return table
  })

  const start = performance.now()
  const elapsed = await timed(() =>
    atOnce(GAMES, async (game) => {
      for (let move = 0; move < MOVES_IN_A_GAME; move++) {
        await sleep(Math.max(0, start + ((move * GAMES + game) * 1000) / MOVES_A_SECOND - performance.now()))
        await tables[game].move()
      }
    }),
  )
  const moves = GAMES * MOVES_IN_A_GAME
  const giveUp = performance.now() + MAX_WAIT_MS
  while (receiver.moves.size < moves && performance.now() < giveUp) await sleep(100)
  await sleep(1_000)
  receiver.close()

  const { delays } = receiver
  const p99 = quantile(delays, 0.99)
  const told = `${whole(delays.length)} messages, which told of ${whole(receiver.moves.size)} of ${whole(moves)} moves`
  return [
    {
      what: `From a commit to its webhook, at ${whole((moves / elapsed) * 1000)} moves a second`,
      measured: `p99 ${ms(p99)}, median ${ms(median(delays))}; ${told}`,
      target: { text: 'p99 < 1 s', met: p99 < 1000 && receiver.moves.size === moves },
    },
  ]
}

async function startReceiver() {
  const delays: number[] = []
  const moves = new Set<string>()
  const server = createServer(async (request, reply) => {
    const { type, timestamp, data } = await json(request)
    reply.writeHead(204).end()
    // Move 1 came before the webhooks. A move is dated before it commits, so the delay is not flattered.
    if (data.seq === 1) return
    delays.push(Date.now() - Date.parse(timestamp))
    if (type === 'move.made') moves.add(`${data.gameId} ${data.seq}`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  return { url: `http://127.0.0.1:${port}/`, delays, moves, close: () => server.close() }
}
