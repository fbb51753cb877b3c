import type { FastifyInstance } from 'fastify'
import type { Caller } from '../common/caller.js'
import type { Rate } from '../common/quotas.js'
import { RateLimited } from '../common/refusal.js'
import type { Language } from '../engine/text.js'
import { addressOf } from './address.js'
import { callerOf, languageOf } from './caller.js'
import type { Services } from './services.js'

declare module 'fastify' {
  interface FastifyRequest {
    /** Who sent it. A bad token is refused only here, so that it does not matter where none is needed. */
    caller: Promise<Caller>
    language: Language
  }
}

export const PER_TOKEN: Rate = { of: 'requests with one token', most: 30_000, seconds: 60 }
export const PER_ADDRESS: Rate = { of: 'requests from one address', most: 60_000, seconds: 60 }
export const ANONYMOUS: Rate = { of: 'requests without a token from one address', most: 3_000, seconds: 60 }

/** A busy server must not look dead to its supervisor. */
const PROBES = new Set(['/healthz', '/readyz'])

/** Finds out who sent each request, and turns it away, unread, if they send too many. */
export function addGate(app: FastifyInstance, { accounts, quotas, network }: Services): void {
  app.addHook('onRequest', async (request) => {
    if (PROBES.has(request.url)) return
    const address = addressOf(request.ip, network.rateLimitExempt)
    await quotas.spend(PER_ADDRESS, address)

    request.caller = callerOf(accounts, request.headers, address)
    const known = await request.caller.catch(() => null)
    request.language = known?.language ?? languageOf(request.headers)
    await (known?.tokenId ? quotas.spend(PER_TOKEN, known.tokenId) : quotas.spend(ANONYMOUS, address))
  })

  app.addHook('onError', (_request, reply, error, done) => {
    if (error instanceof RateLimited) reply.header('retry-after', error.retryAfterSeconds)
    done()
  })
}
