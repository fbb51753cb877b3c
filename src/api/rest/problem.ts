import { STATUS_CODES } from 'node:http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { object, text, whole } from '../../operations/fields.js'
import { faultOf } from '../faults.js'

export const problem = object('Problem', 'Why a request was refused, by RFC 9457. It changed nothing.', {
  type: text('Always `about:blank`.'),
  title: text('The name of the status.'),
  status: whole('The HTTP status.'),
  detail: text("The cause, in the reader's language."),
  code: text('The kind of cause, for a program: `ILLEGAL_ACTION`, `STALE_DECISION` and others.'),
})

/** Answers with an RFC 9457 problem. */
export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, status, retryAfterSeconds } = faultOf(error, request.log)
  if (status === 401) reply.header('www-authenticate', 'Bearer')
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds)
  reply
    .code(status)
    .type('application/problem+json')
    .send({ type: 'about:blank', title: STATUS_CODES[status], status, detail: message, code })
}
