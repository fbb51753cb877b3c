import cors from '@fastify/cors'
import type { FastifyInstance } from 'fastify'
import { features } from '../features/index.js'
import type { Services } from '../operations/services.js'
import { isWithin } from './address.js'
import { addAuthHook } from './auth-hook.js'
import { batchRequests } from './batch-requests.js'
import { faultOfRequest } from './faults.js'
import { addGraphql } from './graphql/plugin.js'
import { addSocket } from './graphql/socket.js'
import { httpServer } from './http-server.js'
import { noSuchRoute } from './refusals.js'
import { sendProblem } from './rest/problem.js'
import { addRestRoutes } from './rest/serve.js'
import { addWebClient, sendNotFoundPage, sendWebClient } from './web.js'

const MAX_BODY_BYTES = 256 * 1024
const MAX_UPLOAD_MS = 30_000

/** Any page may call: a token travels in a header, so a browser never adds one unasked. */
const CORS = {
  origin: '*',
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: ['etag', 'location', 'retry-after', 'content-disposition', 'www-authenticate'],
  maxAge: 7200,
}

/** The APIs and the web client. The server adds its probes before it listens. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = httpServer(services.log, {
    frameworkErrors(error, request, reply) {
      if (!sendNotFoundPage(request, reply)) sendProblem(error, request, reply)
    },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: MAX_UPLOAD_MS,
    trustProxy: (ip) => isWithin(services.network.trustProxy, ip),
  })
  app.setErrorHandler(sendProblem)
  app.setNotFoundHandler((request, reply) => {
    if (!sendNotFoundPage(request, reply)) throw noSuchRoute()
  })
  await app.register(cors, CORS)
  addAuthHook(app, services)
  // Reading bodies separates the requests that the auth hook had batched, so batch them again.
  app.addHook('preHandler', batchRequests)
  await addRestRoutes(app, services, features)
  for (const { pages } of features)
    if (pages) await app.register(pages, { services, explain: faultOfRequest, sendWebClient })
  await addGraphql(app, services, features)
  addSocket(app, services)
  await addWebClient(app)
  return app
}
