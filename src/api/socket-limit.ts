import { type IncomingMessage, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Refusal } from '../operations/refusal.js'
import type { Services } from '../operations/services.js'
import { addressOf, clientOf } from './address.js'
import { languageOf } from './caller.js'
import { type Fault, faultOf } from './faults.js'
import { noSocketsLeft, tooManySockets } from './refusals.js'
import { problemOf } from './rest/problem.js'

export const MAX_SOCKETS = { inAll: 10_000, fromOneAddress: 500 }

/** Gives the function that admits a WebSocket and counts it until it closes, or answers it with a refusal. */
export function limitSockets(
  { network, quotas, log }: Pick<Services, 'network' | 'quotas' | 'log'>,
  max = MAX_SOCKETS,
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
    const refuse = (refusal: Refusal, status: number): false => {
      answer(stream, { ...faultOf(refusal, { language: languageOf(headers), log }), status })
      return false
    }
    if (address !== undefined && (held.get(address) ?? 0) >= max.fromOneAddress) {
      return refuse(tooManySockets({ max: max.fromOneAddress }), 429)
    }
    if (inAll >= max.inAll) return refuse(noSocketsLeft(), 503)
    count(address, 1)
    stream.once('close', () => count(address, -1))
    return true
  }
}

function answer(stream: Duplex, fault: Fault): void {
  const problem = JSON.stringify(problemOf(fault))
  const head = [
    `HTTP/1.1 ${fault.status} ${STATUS_CODES[fault.status] ?? ''}`,
    'Connection: close',
    'Content-Type: application/problem+json',
    `Content-Length: ${Buffer.byteLength(problem)}`,
  ]
  // After an upgrade Node no longer handles the stream's errors.
  stream.on('error', () => stream.destroy())
  stream.end(`${head.join('\r\n')}\r\n\r\n${problem}`, () => stream.destroy())
}
