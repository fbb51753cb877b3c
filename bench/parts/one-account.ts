import { Agent, request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '../../test/support/client.js'
import { type HeavyRequest, heavyRequests, prepareSite } from '../heavy-requests.js'
import { graphqlConnection } from '../support/connection.js'
import { atOnce, type Figure, median, ms, quantile, ratioAtMost, whole } from '../support/figures.js'
import { type Lab, LIMITS_ON } from '../support/lab.js'
import { moveSteadily, openTable, recordScripts, registerPlayers } from '../support/tables.js'

const GAMES = 32
const MOVES_A_SECOND = 200
/** The account first uses up its bursts, and the process compiles its requests. */
const LEAD_IN_SECONDS = 2
const SECONDS = 5
const LONG_GAMES = 4
const CONNECTIONS = 4
const KINDS_BETWEEN_QUIET_ROUNDS = 3

/** One for each way of taking the process's time. */
const KINDS = [
  'The standard introspection query',
  '100 games with their seats',
  'An export',
  '500 moves by REST',
  'Pages of stories',
  'A recap of a whole game',
  'Past positions',
  'Pages of games',
  'Cards',
  'Parsing and validating 6,000 fields',
  'Orders in 100 games',
  'New games of bots',
]
const SMALL = { what: 'Small requests on 200 connections', text: '{ me { name } }', connections: 200 }

/** Others' moves, with rate limits on, while one account repeats a dear request as fast as it is answered. */
export async function* oneAccount(lab: Lab, { only }: { only?: string }): AsyncGenerator<Figure> {
  const { url: databaseUrl, sql } = await lab.database()
  const unlimited = await lab.makler(databaseUrl, 'api')
  const account = await Client.register(unlimited.url)
  const all = heavyRequests(await prepareSite(sql, account, LONG_GAMES))
  process.kill(unlimited.pid, 'SIGKILL')
  const kinds = [SMALL, ...KINDS.map((kind) => all.find(({ what }) => what === kind))].filter(({ what }) =>
    new RegExp(only ?? '').test(what),
  )

  const { url } = await lab.makler(databaseUrl, 'all', LIMITS_ON)
  const rounds = kinds.length + Math.ceil(kinds.length / KINDS_BETWEEN_QUIET_ROUNDS) + 1
  const scripts = recordScripts(GAMES, (rounds * (LEAD_IN_SECONDS + SECONDS + 1) * MOVES_A_SECOND) / GAMES)
  const tables = await atOnce(GAMES, async (game) => {
    const connection = graphqlConnection(url)
    return openTable(connection, sql, scripts[game], await registerPlayers(connection))
  })

  async function round(kind?: HeavyRequest) {
    // A new token has its whole rate, and an account may have a hundred.
    const { secret } = await account
      .at(url)
      .mutate('createToken', { name: 'Load', scopes: ['READ', 'PLAY'] }, 'secret')
    const stop = kind && repeat(url, secret, kind)
    await moveSteadily(tables, MOVES_A_SECOND, LEAD_IN_SECONDS)
    const times = await moveSteadily(tables, MOVES_A_SECOND, SECONDS)
    return { times, answered: await stop?.() }
  }

  await round()
  const quiet: number[] = []
  const beside = []
  for (const [index, kind] of kinds.entries()) {
    if (index % KINDS_BETWEEN_QUIET_ROUNDS === 0) quiet.push(...(await round()).times)
    beside.push({ what: kind.what, ...(await round(kind)) })
  }
  const alone = quantile(quiet, 0.99)
  yield { what: 'A move, with no such account', measured: `p99 ${ms(alone)}, median ${ms(median(quiet))}` }
  for (const { what, times, answered } of beside) {
    const p99 = quantile(times, 0.99)
    const from = ` (p99 ${ms(p99)}, median ${ms(median(times))}; ${whole(answered)} answered)`
    yield ratioAtMost(`Others' p99 beside: ${what}`, p99 / alone, 2, from)
  }
}

/** Sends a request over and over. The function that it returns stops that, and tells how many had been answered. */
function repeat(url: string, token: string, kind: HeavyRequest & { connections?: number }) {
  const { text, variables, connections = CONNECTIONS } = kind
  const agent = new Agent({ keepAlive: true })
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' }
  const [path, method, body] = text.startsWith('/')
    ? [text, 'GET', undefined]
    : ['/graphql', 'POST', JSON.stringify({ query: text, variables })]
  // The reply is not parsed, since that would delay the moves that are being timed.
  const send = () =>
    new Promise<number>((resolve, reject) => {
      request(url + path, { method, agent, headers }, (reply) =>
        reply.resume().on('end', () => resolve(reply.statusCode)),
      )
        .on('error', reject)
        .end(body)
    })
  let [stopped, answered] = [false, 0]
  const running = atOnce(connections, async () => {
    while (!stopped) {
      if ((await send()) === 429) await sleep(1_000)
      else if (!stopped) answered++
    }
  })
  return async () => {
    stopped = true
    await running
    agent.destroy()
    return answered
  }
}
