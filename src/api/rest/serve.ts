import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { type AccessRule, requireAccess } from '../../operations/caller.js'
import type { Download } from '../../operations/download.js'
import type { Feature } from '../../operations/feature.js'
import { parseInput } from '../../operations/input.js'
import type { Call } from '../../operations/operation.js'
import type { Services } from '../../operations/services.js'
import { fieldOf, mapValues, type Shape } from '../shape.js'
import { isUnchanged } from './etag.js'
import { readIdempotencyKey, takesIdempotencyKey } from './idempotency-key.js'
import { describeApi } from './openapi/document.js'
import { replyText } from './reply-text.js'
import { type Route, routesOf } from './route.js'

type Input = Record<string, unknown>

/** Serves each operation that has a route, and the OpenAPI document. */
export async function addRestRoutes(
  app: FastifyInstance,
  services: Services,
  features: readonly Feature[],
): Promise<void> {
  let document: string | undefined
  app.get('/openapi.json', (_, reply) =>
    reply.type('application/json; charset=utf-8').send((document ??= JSON.stringify(describeApi(features)))),
  )
  await app.register((scope, _, done) => {
    acceptOnlyJson(scope)
    scope.setValidatorCompiler<z.ZodType>(({ schema }) => (data) => {
      try {
        return { value: parseInput(schema, data ?? {}) }
      } catch (error) {
        return { error: error as Error }
      }
    })
    for (const route of routesOf(features)) addRoute(scope, services, route)
    done()
  })
}

function addRoute(app: FastifyInstance, services: Services, route: Route): void {
  const { operation, method, path, params, query, body, status } = route
  const { parent, output, rest } = operation
  const hasQuery = Object.keys(query).length > 0
  const callAs = async (rule: AccessRule, request: FastifyRequest): Promise<Call> => {
    const caller = await request.caller
    return { caller, user: requireAccess(rule, caller), ...services }
  }
  app.route<{ Params: Record<string, string>; Querystring: Input; Body: Input }>({
    method,
    url: path.replace(/\{(\w+)\}/g, ':$1'),
    schema: {
      params: fromText(params),
      ...(hasQuery && { querystring: fromText(query) }),
      ...(body && { body }),
    },
    // Whoever may not call a route learns nothing about its input.
    async preValidation(request) {
      await callAs(parent ?? operation, request)
      if (takesIdempotencyKey(route)) readIdempotencyKey(request)
    },
    async handler(request, reply) {
      const input = { ...(hasQuery && request.query), ...(body && request.body), ...request.params }
      const owner = await parent?.run(await callAs(parent, request), input, undefined)
      const result = await operation.run(await callAs(operation, request), input, owner)
      reply.code(status).header('cache-control', 'no-store')
      if (!output) return reply.send()
      if (rest?.download) return sendFile(request, reply, rest.download, result as Download)
      const json = await replyText(output, result, request.budget)
      if (method === 'GET' && isUnchanged(request, reply, json)) return reply.code(304).send()
      return reply.type('application/json; charset=utf-8').send(json)
    },
  })
}

async function sendFile(
  request: FastifyRequest,
  reply: FastifyReply,
  { name, type }: { name: string; type: string },
  file: Download,
): Promise<FastifyReply> {
  if (isUnchanged(request, reply, file.version)) return reply.code(304).send()
  const content = Readable.from(await file.open(), { objectMode: false })
  const fileName = [...Object.values(request.params as Record<string, string>), name].join('-')
  reply.header('content-disposition', `attachment; filename="${fileName}"`)
  return reply.type(`${type}; charset=utf-8`).send(content)
}

/** Many clients name a content type even when they send nothing, so an empty body counts as none. */
function acceptOnlyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null) : void parseJson(request, body, done),
  )
}

/** A path and a query hold only text, which is read as the type that each field declares. */
function fromText(fields: z.ZodRawShape): z.ZodType {
  const shapes = new Map(Object.entries(fields).map(([name, field]) => [name, fieldOf(field, 'rest').shape]))
  return z.preprocess(
    (given: Input) => mapValues(given, (value, name) => typed(value, shapes.get(name))),
    z.strictObject(fields),
  )
}

function typed(value: unknown, shape: Shape | undefined): unknown {
  if (shape?.kind === 'list') return [value].flat().map((item) => typed(item, shape.item.shape))
  if (typeof value !== 'string') return value
  if (shape?.name === 'Int' && /^-?\d+$/.test(value)) return Number(value)
  return shape?.name === 'Boolean' && /^(true|false)$/.test(value) ? value === 'true' : value
}
