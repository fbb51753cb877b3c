import { STATUS_CODES } from 'node:http'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { faultOf } from '../faults.js'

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
