import { readFileSync, writeFileSync } from 'node:fs'
import { createClient } from 'graphql-ws'
import WebSocket from 'ws'
import { Client } from '../../test/support/client.js'
import { addLongGames } from '../../test/support/long-games.js'
import { type HeavyRequest, heavyRequests } from '../heavy-requests.js'
import { type Figure, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'

const MOVES = 15_000
const LONG_GAMES = 26
const BARE_GAMES = 3
const RUNNING_GAMES = 100
const MAX_CPU_MS = 1_000
const MAX_MB = 100
const ADMIN_TOKEN = 'benchmark-operator-token-0123456789'

/** The CPU time and memory of the dearest request of each kind, each in a process of its own. It reads Linux's /proc. */
export async function* requests(lab: Lab): AsyncGenerator<Figure> {
  const { url: databaseUrl, sql } = await lab.database()
  const start = () => lab.makler(databaseUrl, 'api', { MAKLER_ADMIN_TOKEN: ADMIN_TOKEN })
  const host = await Client.register((await start()).url)
  const games = await addLongGames(sql, host, LONG_GAMES + BARE_GAMES, MOVES)
  const [long, bare] = [games.slice(0, LONG_GAMES), games.slice(LONG_GAMES)]
  await sql`DELETE FROM snapshots WHERE game_id = ANY (${bare}::uuid[])`
  const running = []
  while (running.length < RUNNING_GAMES) running.push((await host.create({ seats: 4, bots: 3 })).id)
  for (let sent = 0; sent < 500; sent++)
    await host.mutate('sendMessage', { gameId: long[0], text: 'я'.repeat(2_000) }, 'id')
  await sql`ANALYZE`

  for (const request of heavyRequests({ long, bare, running, talkative: long[0] })) {
    const { url, pid } = await start()
    const client = host.at(url, request.admin ? { authorization: `Bearer ${ADMIN_TOKEN}` } : {})
    const runs = [await measure(pid, () => send(client, request))]
    if (request.twice) runs.push(await measure(pid, () => send(client, request)))
    process.kill(pid, 'SIGKILL')

    const [cpuMs, mb] = [Math.max(...runs.map((run) => run.cpuMs)), Math.max(...runs.map((run) => run.mb))]
    const { outcome } = runs.at(-1)
    const isRight = outcome === 'accepted' || (!request.ordinary && outcome !== 'INTERNAL')
    // A subscription is a series of replies with pauses between them, so its total has no bound.
    const isStream = request.text.startsWith('subscription')
    yield {
      what: request.what,
      measured: `${whole(cpuMs)} ms of CPU, ${whole(mb)} MB, ${outcome}`,
      target: {
        text: `${isStream ? '' : `< ${whole(MAX_CPU_MS)} ms, `}< ${MAX_MB} MB${request.ordinary ? ', accepted' : ''}`,
        met: isRight && (isStream || cpuMs < MAX_CPU_MS) && mb < MAX_MB,
      },
    }
  }
}

/** `accepted`, or the code of the first error. */
async function send(client: Client, { text, variables, socket }: HeavyRequest): Promise<string> {
  const outcomeOf = (errors) => errors?.[0].extensions.code ?? 'accepted'
  if (text.startsWith('/')) {
    const response = await client.get(text)
    const body = await response.text()
    return response.ok ? 'accepted' : JSON.parse(body).code
  }
  if (!socket)
    return outcomeOf((await (await client.post(JSON.stringify({ query: text, variables }))).json()).errors)

  const url = `${client.url.replace('http', 'ws')}/graphql`
  const live = createClient({ url, webSocketImpl: WebSocket, connectionParams: client.headers })
  for await (const { errors } of live.iterate({ query: text })) if (errors) return outcomeOf(errors)
  return 'accepted'
}

/** CPU time is that of all threads, and memory is how far the peak of the resident size rose above its start. */
async function measure(pid: number, work: () => Promise<string>) {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8')
  const cpuMs = () => {
    const [user, system] = read('stat').split(') ')[1].split(' ').slice(11, 13).map(Number)
    return (user + system) * 10
  }
  const peakMb = () => (Number(/VmHWM:\s*(\d+)/.exec(read('status'))[1]) * 1024) / 1e6
  // This resets the peak to the present size.
  writeFileSync(`/proc/${pid}/clear_refs`, '5')
  const before = { cpuMs: cpuMs(), mb: peakMb() }
  const outcome = await work()
  return { outcome, cpuMs: cpuMs() - before.cpuMs, mb: peakMb() - before.mb }
}
