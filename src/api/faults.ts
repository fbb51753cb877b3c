import type { FastifyBaseLogger, FastifyRequest } from 'fastify'
import { Counter } from 'prom-client'
import { isDiskFull } from '../infra/database/disk-full.js'
import { isOutage } from '../infra/database/outage.js'
import { Refusal, type RefusalCode } from '../operations/refusal.js'
import type { Language } from '../rules/engine/text.js'
import { languageOf } from './caller.js'
import { bodyTooLarge, databaseDown, diskFull, serverFailed, unreadableRequest } from './refusals.js'

/** What a caller is told about an error. */
export interface Fault extends Pick<Refusal, 'code' | 'reason' | 'params' | 'message'> {
  readonly status: number
  readonly language: Language
  readonly retryAfterSeconds?: number
}

/** The request that an error belongs to. */
export interface Recipient {
  readonly language: Language
  readonly log: FastifyBaseLogger
}

const STATUS: Record<RefusalCode, number> = {
  INVALID_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  STALE_DECISION: 409,
  ILLEGAL_ACTION: 422,
  LIMIT_EXCEEDED: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
}

export const errorsByCode = new Counter({
  name: 'makler_errors_total',
  help: 'Errors that this process answered with, by code.',
  labelNames: ['code'],
  registers: [],
})
// Prometheus sees no increase in a series that begins with its first error.
for (const code of Object.keys(STATUS)) errorsByCode.inc({ code }, 0)

/** What to tell the caller, in their language. This counts the error, so call it once for each. */
export function faultOf(error: unknown, { language, log }: Recipient): Fault {
  const [{ code, reason, params, text, retryAfterSeconds }, own] = classify(error, log)
  errorsByCode.inc({ code })
  const message = text[language]
  return { code, reason, params, message, language, status: STATUS[code], retryAfterSeconds, ...own }
}

/** The same for an HTTP request, which may have failed before its sender was known. */
export function faultOfRequest(error: unknown, request: FastifyRequest): Fault {
  const { language = languageOf(request.headers) } = request as Partial<Recipient>
  return faultOf(error, { language, log: request.log })
}

function classify(error: unknown, log: FastifyBaseLogger): [Refusal, Partial<Fault>?] {
  if (error instanceof Refusal) return [error]
  // Fastify marks the requests that it turns away with a status.
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500) {
    const status = Number(error.statusCode)
    return [status === 413 ? bodyTooLarge() : unreadableRequest({ detail: error.message }), { status }]
  }
  // An error that nobody foresaw may say anything, secrets included, so only the log gets its text.
  log.error({ err: error }, 'A request failed')
  if (!isOutage(error)) return [serverFailed()]
  return isDiskFull(error)
    ? [diskFull(), { retryAfterSeconds: 30 }]
    : [databaseDown(), { retryAfterSeconds: 2 }]
}
