import { type IncomingMessage, request as http } from 'node:http'
import { request as https } from 'node:https'
import { isIP, type LookupFunction } from 'node:net'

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

/** Posts without following redirects, and bounds the wait and the size of the reply. */
export const httpTransport: Transport = ({ url, addresses, headers, body }) =>
  new Promise((resolve, reject) => {
    const send = url.protocol === 'https:' ? https : http
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    const options = { method: 'POST', headers, agent: false, lookup: pinnedTo(addresses), signal }
    send(url, options, (reply) => resolve(read(reply)))
      .on('error', (error) => reject(signal.aborted ? new Error('No answer came in time.') : error))
      // A switch of protocols ends a request with neither a reply nor an error, and the signal then has no effect.
      .on('close', () => reject(new Error('The connection closed without an answer.')))
      .end(body)
  })

async function read(reply: IncomingMessage): Promise<Reply> {
  const { statusCode: status = 0, headers } = reply
  let body = ''
  try {
    for await (const text of status >= 400 ? reply.setEncoding('utf8') : []) {
      body += String(text)
      if (body.length >= MAX_REPLY_LENGTH) break
    }
  } catch {
    // The status stands, although the rest was cut off.
  }
  reply.destroy()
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
