import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import type { ExecutionResult } from 'graphql'
import Negotiator from 'negotiator'
import { z } from 'zod'
import { jsonText, parseInput } from '../../operations/input.js'
import { faultOfRequest } from '../faults.js'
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
const mapInUrl = jsonText.pipe(map).optional()
const inUrl = inBody.extend({ variables: mapInUrl, extensions: mapInUrl })

export type Parameters = z.output<typeof inBody>
export type Execute = (parameters: Parameters, request: FastifyRequest) => Promise<ExecutionResult>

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
  const fault = faultOfRequest(error, request)
  negotiate(request, reply)
  reply.code(fault.status)
  if (fault.reason === 'POST_NEEDED') reply.code(405).header('allow', 'POST')
  reply.send({ errors: [describe(fault)] })
}

function negotiate({ headers }: FastifyRequest, reply: FastifyReply): string {
  const hasPreference = headers.accept !== undefined && headers.accept !== '*/*'
  const type = hasPreference ? new Negotiator({ headers }).mediaType(OFFERED) : undefined
  reply.type(type ?? withCharset(JSON_TYPE))
  return type?.startsWith(RESPONSE_TYPE) ? RESPONSE_TYPE : JSON_TYPE
}

function withCharset(type: string): string {
  return `${type}; charset=utf-8`
}
