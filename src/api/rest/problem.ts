import { STATUS_CODES } from 'node:http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { object, text, whole } from '../../operations/fields.js'
import { REASONS } from '../../operations/refusal.js'
import { type Fault, faultOfRequest } from '../faults.js'
import '../graphql/refusals.js'

/** A function, since a reason is known only once its module is loaded. GraphQL's are imported above for that. */
export const problemShape = (): z.ZodType =>
  object('Problem', 'Why a request was refused, by RFC 9457. It changed nothing.', {
    type: text('Always `about:blank`.'),
    title: text('The name of the status.'),
    status: whole('The HTTP status.'),
    detail: text("The cause, in the reader's language."),
    code: text('The kind of cause, for a program: `ILLEGAL_ACTION`, `STALE_DECISION` and others.'),
    reason: z.enum([...REASONS.keys()].sort()).meta({ title: 'Reason', description: describeReasons() }),
    params: z.record(z.string(), z.unknown()).describe('The values that the reason is about.'),
  })

function describeReasons(): string {
  const reasonsOf = (code: string): string[] =>
    [...REASONS.keys()].filter((reason) => REASONS.get(reason) === code)
  const lines = [...new Set(REASONS.values())]
    .sort()
    .map((code) => `- ${code}: ${reasonsOf(code).sort().join(', ')}`)
  return ['The exact cause, for a program. Expect new ones. By code:', '', ...lines].join('\n')
}

/** Answers with an RFC 9457 problem. */
export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const fault = faultOfRequest(error, request)
  // OAuth libraries take `invalid_token` as the sign to refresh.
  const challenge = fault.reason === 'TOKEN_EXPIRED' ? 'Bearer error="invalid_token"' : 'Bearer'
  if (fault.status === 401) reply.header('www-authenticate', challenge)
  if (fault.retryAfterSeconds) reply.header('retry-after', fault.retryAfterSeconds)
  reply.code(fault.status).type('application/problem+json').send(problemOf(fault))
}

export function problemOf({ status, message, code, reason, params }: Fault): Record<string, unknown> {
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    detail: message,
    code,
    reason,
    params,
  }
}
