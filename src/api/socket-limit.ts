import { type IncomingMessage, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Services } from '../operations/services.js'
import { addressOf, clientOf } from './address.js'
import { errorsByCode } from './faults.js'

export const MAX_SOCKETS = { inAll: 10_000, fromOneAddress: 500 }

/** Gives a gate for one process's WebSockets. It counts a connection until it closes, or answers it with a refusal. */
export function limitSockets(
  { network, quotas }: Pick<Services, 'network' | 'quotas'>,
  most = MAX_SOCKETS,
): (request: IncomingMessage, stream: Duplex) => boolean {
  const held = new Map<string | undefined, number>()
  let inAll = 0

  const count = (address: string | undefined, change: 1 | -1): void => {
    const now = (held.get(address) ?? 0) + change
    if (now > 0) held.set(address, now)
    else held.delete(address)
    inAll += change
  }

  return ({ socket, headers }, stream) => {
    const ip = clientOf(socket.remoteAddress ?? '', headers['x-forwarded-for'], network.trustProxy)
    const address = quotas.enforced ? addressOf(ip, network.rateLimitExempt) : undefined
    if (address !== undefined && (held.get(address) ?? 0) >= most.fromOneAddress) {
      refuse(
        stream,
        429,
        'LIMIT_EXCEEDED',
        `One address may have at most ${most.fromOneAddress} WebSockets open.`,
      )
      return false
    }
    if (inAll >= most.inAll) {
      refuse(stream, 503, 'UNAVAILABLE', 'This server has too many WebSockets open. Try again shortly.')
      return false
    }
    count(address, 1)
    stream.once('close', () => count(address, -1))
    return true
  }
}

function refuse(stream: Duplex, status: number, code: string, detail: string): void {
  errorsByCode.inc({ code })
  const title = STATUS_CODES[status] ?? ''
  const problem = JSON.stringify({ type: 'about:blank', title, status, detail, code })
  const head = [
    `HTTP/1.1 ${status} ${title}`,
    'Connection: close',
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(problem)}`,
  ]
  // Node has let go of the stream, so nobody else would hear of its errors.
  stream.on('error', () => stream.destroy())
  stream.end(`${head.join('\r\n')}\r\n\r\n${problem}`, () => stream.destroy())
}
