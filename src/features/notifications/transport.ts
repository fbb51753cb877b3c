import { Agent as HttpAgent, type IncomingMessage, request as http } from 'node:http'
import { Agent as HttpsAgent, request as https } from 'node:https'
import { isIP, type LookupFunction } from 'node:net'
import { setImmediate as endOfTurn } from 'node:timers/promises'

/** Standard Webhooks recommends 15 to 30 seconds. */
export const TIMEOUT_MS = 15_000
const MAX_REPLY_LENGTH = 1_024

export interface Post {
  readonly url: URL
  /** Where the URL's host is. No other address may be connected to. */
  readonly addresses: readonly string[]
  readonly headers: Readonly<Record<string, string>>
  readonly body: string | Buffer
}

export interface Reply {
  readonly status: number
  readonly retryAfter?: string
  /** Its beginning, and only if the status is an error. */
  readonly body?: string
}

export type Transport = (post: Post) => Promise<Reply>

/** Shorter than most servers keep a connection. Whatever it leads to was approved when it was opened. */
const KEEP_ALIVE = { keepAlive: true, timeout: 2_000 }
const AGENTS = { http: new HttpAgent(KEEP_ALIVE), https: new HttpsAgent(KEEP_ALIVE) }

/** Posts without following redirects, and bounds the wait and the size of the reply. */
export const httpTransport: Transport = (post) => send(post, AbortSignal.timeout(TIMEOUT_MS), true)

function send(post: Post, signal: AbortSignal, mayReuse: boolean): Promise<Reply> {
  const { url, addresses, headers, body } = post
  const [request, agent] = url.protocol === 'https:' ? [https, AGENTS.https] : [http, AGENTS.http]
  const options = { method: 'POST', headers, agent: mayReuse && agent, lookup: pinnedTo(addresses), signal }
  return new Promise((resolve, reject) => {
    let isAnswered = false
    const sent = request(url, options, (reply) => {
      isAnswered = true
      resolve(read(reply))
    })
    sent
      .on('error', (error) => {
        if (signal.aborted) reject(new Error('No answer came in time.'))
        // The other side may have closed an idle connection just as it was used again.
        else if (sent.reusedSocket && !isAnswered) resolve(send(post, signal, false))
        else reject(error)
      })
      // A switch of protocols ends a request with neither a reply nor an error, and the signal then has no effect.
      .on('close', () => reject(new Error('The connection closed without an answer.')))
      .end(body)
  })
}

async function read(reply: IncomingMessage): Promise<Reply> {
  const { statusCode: status = 0, headers } = reply
  let body = ''
  reply.on('error', () => undefined)
  try {
    for await (const text of status >= 400 ? reply.setEncoding('utf8') : []) {
      body += String(text)
      if (body.length >= MAX_REPLY_LENGTH) break
    }
  } catch {
    // The status stands, although the rest was cut off.
  }
  // A connection is kept only if the whole reply came with its head.
  await endOfTurn()
  if (reply.complete) reply.resume()
  else reply.destroy()
  return { status, retryAfter: headers['retry-after'], body: body.slice(0, MAX_REPLY_LENGTH) }
}

function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }))
  return (_host, options, answer) => {
    // A socket expects its answer later, as a real look-up gives it.
    setImmediate(() =>
      options.all ? answer(null, all) : answer(null, all[0]?.address ?? '', all[0]?.family),
    )
  }
}
