import { createHash } from 'node:crypto'
import { Readable } from 'node:stream'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { reader } from '../../operations/caller.js'
import { parseInput } from '../../operations/input.js'
import { Download } from '../../features/games/export/download.js'
import type { Services } from '../services.js'
import { type Route, statusOf } from './route.js'

export function serveRoutes(app: FastifyInstance, services: Services, routes: readonly Route[]): void {
  // Many clients name a type even when they send nothing.
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null) : void parseJson(request, body, done),
  )

  for (const route of routes) {
    app.route<{ Params: Record<string, string> }>({
      method: route.method,
      url: route.path.replace(/\{(\w+)\}/g, ':$1'),
      async handler(request, reply) {
        const caller = await request.caller
        if (!route.open && caller.scopes.length === 0) reader(caller)
        const { id = '', ...params } = request.params
        const value = await route.serve({
          ...services,
          caller,
          id,
          input: { ...inputOf(route, request), ...params },
        })

        reply.code(statusOf(route)).header('cache-control', 'no-store')
        if (!route.reply) return reply.send()
        const text = value instanceof Download ? value.version : JSON.stringify(value, worded)
        if (route.method === 'GET' && isUnchanged(request, reply, text)) return reply.code(304).send()
        const body =
          value instanceof Download ? Readable.from(await value.open(), { objectMode: false }) : text
        if (route.download)
          reply.header('content-disposition', `attachment; filename="${id}-${route.download}"`)
        const type = route.download === 'ledger.csv' ? 'text/csv' : 'application/json'
        return reply.type(`${type}; charset=utf-8`).send(body)
      },
    })
  }
}

function inputOf({ query, body }: Route, request: FastifyRequest): object {
  if (query) return parseInput(query, request.query)
  if (!body) return {}
  // The use case gets the body as it was sent, since it reads it by the same declarations.
  const sent = request.body ?? {}
  parseInput(body, sent)
  return sent
}

function worded(_: string, value: unknown): unknown {
  return typeof value === 'function' ? (value as () => unknown)() : value
}

/**
 * The tag is of the viewer's own reply, so it betrays no change that they cannot see. It is weak because it
 * leaves out time banks, which run down every second.
 */
function isUnchanged({ headers }: FastifyRequest, reply: FastifyReply, text: string): boolean {
  const steady = text.replace(/"bankSeconds":\d+/g, '')
  const tag = `"${createHash('sha256').update(steady).digest('base64url').slice(0, 27)}"`
  reply.headers({
    etag: `W/${tag}`,
    'cache-control': 'private, no-cache',
    vary: 'authorization, accept-language',
  })
  const known = headers['if-none-match']?.split(',').map((each) => each.trim().replace(/^W\//, '')) ?? []
  return known.includes(tag) || known.includes('*')
}
