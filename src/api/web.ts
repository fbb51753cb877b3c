import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply } from 'fastify'
import { webClientNotBuilt } from './refusals.js'

/** The same folder whether this file runs from `src` or from `dist`. */
const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url))

/** The paths that the client's router knows. Any other stays a 404. */
const PAGES = ['/', '/new', '/games/:id', '/join/:code', '/take-seat', '/sign-in', '/settings', '/admin']

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
].join('; ')

const HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  // An invite code is part of a page's address.
  'referrer-policy': 'no-referrer',
}

/** Serves the web client: one page, and assets whose names change with their contents. */
export async function addWebClient(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(join(BUILT, 'index.html'))

  function sendPage(_request: unknown, reply: FastifyReply): FastifyReply {
    if (!isBuilt) throw webClientNotBuilt()
    return reply.header('cache-control', 'no-cache').sendFile('index.html', BUILT, { cacheControl: false })
  }

  await app.register(async (web) => {
    web.addHook('onRequest', async (_request, reply) => void reply.headers(HEADERS))
    for (const page of PAGES) web.get(page, sendPage)
    if (!isBuilt) return
    const root = join(BUILT, 'assets')
    await web.register(fastifyStatic, {
      root,
      prefix: '/assets/',
      preCompressed: true,
      immutable: true,
      maxAge: '1y',
    })
  })
}
