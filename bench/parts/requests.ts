import { createClient } from 'graphql-ws'
import WebSocket from 'ws'
import { Client } from '../../test/support/client.js'
import { type HeavyRequest, heavyRequests, prepareSite } from '../heavy-requests.js'
import { type Figure, whole } from '../support/figures.js'
import type { Lab } from '../support/lab.js'
import { cpuMs, peakMb, resetPeak } from '../support/usage.js'

const LONG_GAMES = 26
const MAX_CPU_MS = 1_000
const MAX_MB = 100
const ADMIN_TOKEN = 'benchmark-operator-token-0123456789'

/** The CPU time and memory of the dearest request of each kind, each in a process of its own. It reads Linux's /proc. */
export async function* requests(lab: Lab, { only = '' }): AsyncGenerator<Figure> {
  const { url: databaseUrl, sql } = await lab.database()
  const start = () => lab.makler(databaseUrl, 'api', { MAKLER_ADMIN_TOKEN: ADMIN_TOKEN })
  const host = await Client.register((await start()).url)

  for (const request of heavyRequests(await prepareSite(sql, host, LONG_GAMES))) {
    if (!new RegExp(only).test(request.what)) continue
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
  resetPeak(pid)
  const before = { cpuMs: cpuMs(pid), mb: peakMb(pid) }
  const outcome = await work()
  return { outcome, cpuMs: cpuMs(pid) - before.cpuMs, mb: peakMb(pid) - before.mb }
}
