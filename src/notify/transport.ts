import { request as http } from 'node:http'
import { request as https } from 'node:https'
import { isIP, type LookupFunction } from 'node:net'

/** Shorter than a claim lasts, so that a slow endpoint is not sent the message twice at once. */
const TIMEOUT_MS = 10_000

export interface Post {
  readonly url: URL
  /** Where the URL's host is. No other address may be connected to. */
  readonly addresses: readonly string[]
  readonly headers: Readonly<Record<string, string>>
  readonly body: string
}

/** Sends a POST and gives the status of the reply. */
export type Transport = (post: Post) => Promise<number>

/** Follows no redirect, and reads nothing of the reply but its status. */
export const httpTransport: Transport = ({ url, addresses, headers, body }) =>
  new Promise((resolve, reject) => {
    const send = url.protocol === 'https:' ? https : http
    const signal = AbortSignal.timeout(TIMEOUT_MS)
    send(url, { method: 'POST', headers, agent: false, lookup: pinnedTo(addresses), signal }, (reply) => {
      resolve(reply.statusCode ?? 0)
      reply.destroy()
    })
      .on('error', reject)
      .end(body)
  })

function pinnedTo(addresses: readonly string[]): LookupFunction {
  const all = addresses.map((address) => ({ address, family: isIP(address) }))
  return (_host, options, answer) => {
    // A socket expects its answer later, as a real look-up gives it.
    setImmediate(() =>
      options.all ? answer(null, all) : answer(null, all[0]?.address ?? '', all[0]?.family),
    )
  }
}
