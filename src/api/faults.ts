import type { FastifyBaseLogger } from 'fastify'
import { Counter } from 'prom-client'
import { RateLimited, Refusal, type RefusalCode } from '../operations/refusal.js'
import { isDiskFull } from '../infra/database/disk-full.js'
import { isOutage } from '../infra/database/outage.js'

/** What a caller is told about an error. */
export interface Fault {
  readonly code: RefusalCode | 'INTERNAL'
  readonly message: string
  readonly status: number
  readonly retryAfterSeconds?: number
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
  UNAVAILABLE: 503,
}

const OUTAGE: Fault = {
  code: 'UNAVAILABLE',
  message: 'The database cannot be reached. Try again shortly: it is safe to send a move again.',
  status: STATUS.UNAVAILABLE,
  retryAfterSeconds: 2,
}

const DISK_FULL: Fault = {
  ...OUTAGE,
  message:
    "The database's disk is full, so nothing can be saved. Try again later: it is safe to send a move again.",
  retryAfterSeconds: 30,
}

export const errorsByCode = new Counter({
  name: 'makler_errors_total',
  help: 'Errors that this process answered with, by code.',
  labelNames: ['code'],
  registers: [],
})
// Prometheus sees no increase in a series that begins with its first error.
for (const code of [...Object.keys(STATUS), 'INTERNAL']) errorsByCode.inc({ code }, 0)

/** What to tell the caller. This counts the error, so call it once for each. */
export function faultOf(error: unknown, log: FastifyBaseLogger): Fault {
  return isBadRequest(error) ? badRequest(error) : counted(classify(error, log))
}

/** An error that nobody foresaw may say anything, secrets included, so only the log gets its text. */
function classify(error: unknown, log: FastifyBaseLogger): Fault {
  if (error instanceof Refusal) {
    const fault = { code: error.code, message: error.message, status: STATUS[error.code] }
    return error instanceof RateLimited ? { ...fault, retryAfterSeconds: error.retryAfterSeconds } : fault
  }
  log.error({ err: error }, 'A request failed')
  if (isOutage(error)) return isDiskFull(error) ? DISK_FULL : OUTAGE
  return { code: 'INTERNAL', message: 'The server failed. It is safe to send a move again.', status: 500 }
}

/** A request that could not be read, let alone served. */
export function badRequest({ message, statusCode = 400 }: { message: string; statusCode?: number }): Fault {
  return counted({
    code: statusCode === 413 ? 'LIMIT_EXCEEDED' : 'INVALID_INPUT',
    message,
    status: statusCode,
  })
}

function counted(fault: Fault): Fault {
  errorsByCode.inc({ code: fault.code })
  return fault
}

/** Fastify marks the requests that it turns away with a status. */
function isBadRequest(error: unknown): error is Error & { statusCode: number } {
  return error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500
}
