import type { IncomingMessage } from 'node:http'
import type { FastifyInstance } from 'fastify'
import { Budget, SHARED_WORK } from '../operations/budget.js'
import type { Caller } from '../operations/caller.js'
import { Refusal } from '../operations/refusal.js'
import type { Services } from '../operations/services.js'
import type { Language } from '../rules/engine/text.js'
import { addressOf, clientOf } from './address.js'
import { batchRequests } from './batch-requests.js'
import { callerOf, languageOf } from './caller.js'
import { ANONYMOUS, PER_ADDRESS, PER_TOKEN } from './refusals.js'

export interface Sender {
  /** A bad token is refused only when this is awaited, so it does no harm where none is needed. */
  readonly caller: Promise<Caller>
  readonly address: string | undefined
  readonly language: Language
  readonly budget: Budget
}

declare module 'fastify' {
  interface FastifyRequest {
    readonly caller: Sender['caller']
    readonly language: Sender['language']
    readonly budget: Sender['budget']
  }
}

/** A busy server must not look dead to its supervisor. */
const PROBES = new Set(['/healthz', '/readyz'])

/** Identifies each request's sender, and refuses the request before reading its body if they are over their rate. */
export function addAuthHook(app: FastifyInstance, services: Services): void {
  app.addHook('onRequest', async (request) => {
    if (!PROBES.has(request.url)) Object.assign(request, await admitRequest(services, request.raw))
  })

  app.addHook('onError', (_request, reply, error, done) => {
    if (error instanceof Refusal && error.retryAfterSeconds)
      reply.header('retry-after', error.retryAfterSeconds)
    done()
  })
}

/** Counts a request, or an operation on a WebSocket, and then its work, against the rates of its token and its address. */
export async function admitRequest(
  { accounts, quotas, shares, network }: Services,
  { headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>,
): Promise<Sender> {
  const ip = clientOf(socket.remoteAddress ?? '', headers['x-forwarded-for'], network.trustProxy)
  const address = addressOf(ip, network.rateLimitExempt)
  // The address is read before this wait, since a socket that closes during it no longer has one.
  await batchRequests()
  await quotas.spend(PER_ADDRESS, address)

  const budget = new Budget(
    (requests) =>
      Promise.all([quotas.spend(PER_ADDRESS, address, requests), quotas.spend(rate, who, requests)]),
    () => socket.destroyed,
  )
  const caller = callerOf(accounts, headers, { address, budget })
  const known = await caller.catch(() => null)
  const rate = known?.tokenId ? PER_TOKEN : ANONYMOUS
  // An app must not get a new allowance by refreshing its token.
  const who: string | undefined = known?.grantId ?? known?.tokenId ?? address
  await quotas.spend(rate, who)

  const share = shares.of(known?.user?.id ?? who)
  budget.share = share
  await share?.admission()
  share?.add(SHARED_WORK.request)
  return { caller, address, budget, language: known?.language ?? languageOf(headers) }
}
