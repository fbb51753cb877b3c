import { fileURLToPath } from 'node:url'
import files from '@fastify/static'
import type { FastifyInstance } from 'fastify'

/** The build puts it there, and this path leads to it from `src` and from `dist` alike. */
const ROOT = fileURLToPath(new URL('../../../dist/graphiql', import.meta.url))

const OWN_FILES_ONLY =
  "default-src 'self' data:; script-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"

export async function addGraphiql(app: FastifyInstance): Promise<void> {
  app.get('/graphiql', (_, reply) => reply.redirect('graphiql/'))
  await app.register(async (scope) => {
    scope.addHook('onRequest', (_request, reply, done) => {
      reply.header('content-security-policy', OWN_FILES_ONLY)
      done()
    })
    await scope.register(files, {
      root: ROOT,
      prefix: '/graphiql/',
      decorateReply: false,
      suppressWarning: true,
    })
  })
}
