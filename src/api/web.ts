import { createReadStream, existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import fastifyStatic from '@fastify/static'
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { webClientNotBuilt } from './refusals.js'

/** The same folder whether this file runs from `src` or from `dist`. */
const BUILT = fileURLToPath(new URL('../../dist/web', import.meta.url))
const INDEX = join(BUILT, 'index.html')

/** The paths that the client's router knows. Any other gets its page too, but with the status 404. */
const PAGES = [
  '/',
  '/new',
  '/games/:id',
  '/join/:code',
  '/take-seat',
  '/leagues',
  '/leagues/:id',
  '/leagues/join/:code',
  '/tables/new',
  '/leaderboards',
  '/users/:id',
  '/sign-in',
  '/settings',
  '/settings/:tab',
  '/admin',
]

/** Under these, a browser too gets JSON. */
const API_PATH = /^\/(v\d+|graphql|graphiql|assets|openapi\.json|metrics|healthz|readyz|\.well-known)([/?]|$)/

/** What makes the client installable. Browsers know these files by their names, which therefore never change. */
const FIXED_FILES = ['manifest.webmanifest', 'service-worker.js', 'icon-192.png', 'icon-512.png', 'badge.png']

/** An ETag would be made of a file's size and time, and two releases may agree in both. */
const NO_VALIDATORS = { cacheControl: false, etag: false, lastModified: false }

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect', 'manifest', 'worker'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  'trusted-types service-worker',
].join('; ')

const HEADERS = {
  'content-security-policy': POLICY,
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
  // An invite code is part of a page's address.
  'referrer-policy': 'no-referrer',
}

/** Answers a browser that has opened an unknown address with the client, which says so. Returns false for any other request. */
export function sendNotFoundPage({ method, url, headers }: FastifyRequest, reply: FastifyReply): boolean {
  const isBrowsing = (method === 'GET' || method === 'HEAD') && headers.accept?.includes('text/html')
  if (!isBrowsing || API_PATH.test(url) || !existsSync(INDEX)) return false
  sendWebClient(reply.code(404))
  return true
}

/** Sends the client's page under whatever status the reply has. */
export function sendWebClient(reply: FastifyReply): FastifyReply {
  if (!existsSync(INDEX)) throw webClientNotBuilt()
  return reply
    .headers({ ...HEADERS, 'cache-control': 'no-store' })
    .type('text/html; charset=utf-8')
    .send(createReadStream(INDEX))
}

/** Serves the web client: one page, and assets whose names change with their contents. */
export async function addWebClient(app: FastifyInstance): Promise<void> {
  const isBuilt = existsSync(INDEX)

  function sendFresh(file: string, reply: FastifyReply): FastifyReply {
    if (!isBuilt) throw webClientNotBuilt()
    return reply.header('cache-control', 'no-cache').sendFile(file, BUILT, NO_VALIDATORS)
  }

  await app.register(async (web) => {
    web.addHook('onRequest', async (_request, reply) => void reply.headers(HEADERS))
    const paths = new Set(PAGES.flatMap((page) => [page, page.replace(/\/?$/, '/')]))
    for (const path of paths) web.get(path, (_request, reply) => sendFresh('index.html', reply))
    for (const file of FIXED_FILES) web.get(`/${file}`, (_request, reply) => sendFresh(file, reply))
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
