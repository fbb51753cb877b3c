import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { ExecutionResult } from 'graphql'
import Negotiator from 'negotiator'
import { z } from 'zod'
import { parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import { faultOf } from '../faults.js'
import { describe } from './errors.js'

const JSON_TYPE = 'application/json'
const RESPONSE_TYPE = 'application/graphql-response+json'
const OFFERED = [JSON_TYPE, RESPONSE_TYPE].map(withCharset)

const map = z.record(z.string(), z.unknown()).nullish()
const inBody = z.object({
  query: z.string(),
  operationName: z.string().nullish(),
  variables: map,
  extensions: map,
})
const mapInUrl = z.string().transform(readJson).pipe(map).optional()
const inUrl = inBody.extend({ variables: mapInUrl, extensions: mapInUrl })

export type Parameters = z.output<typeof inBody>
export type Execute = (parameters: Parameters, request: FastifyRequest) => Promise<ExecutionResult>

/** GET may be repeated or prefetched, so it must change nothing. */
export class NeedsPost extends Error {
  readonly statusCode = 405
}

/** `/graphql`, as the GraphQL over HTTP specification has it. Mercurius's own routes do not follow it. */
export function addGraphqlRoutes(app: FastifyInstance, execute: Execute): void {
  async function answer(
    parameters: Parameters,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<object> {
    const result = await execute(parameters, request)
    const type = negotiate(request, reply)
    // Clients of plain JSON cannot tell our 400 from a proxy's, so they get 200 whenever the body is ours.
    if (result.data === undefined && type === RESPONSE_TYPE) reply.code(400)
    return result
  }

  app.post('/graphql', { errorHandler }, (request, reply) =>
    answer(parseInput(inBody, request.body), request, reply),
  )
  app.get('/graphql', { errorHandler }, (request, reply) => {
    const isVisit = request.url === '/graphql' && request.headers.accept?.includes('text/html')
    if (isVisit) return reply.redirect('graphiql/')
    return answer(parseInput(inUrl, request.query), request, reply.header('cache-control', 'no-store'))
  })
}

function errorHandler(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const fault = faultOf(error, request.log)
  negotiate(request, reply)
  if (error instanceof NeedsPost) reply.header('allow', 'POST')
  reply.code(fault.status).send({ errors: [describe(fault)] })
}

function negotiate({ headers }: FastifyRequest, reply: FastifyReply): string {
  const isChoosy = headers.accept !== undefined && headers.accept !== '*/*'
  const type = isChoosy ? new Negotiator({ headers }).mediaType(OFFERED) : undefined
  reply.type(type ?? withCharset(JSON_TYPE))
  return type?.startsWith(RESPONSE_TYPE) ? RESPONSE_TYPE : JSON_TYPE
}

function withCharset(type: string): string {
  return `${type}; charset=utf-8`
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    throw new Refusal('INVALID_INPUT', 'In a URL, variables and extensions must be written as JSON.')
  }
}
