import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { Refusal } from '../common/refusal.js'
import { addGraphql } from './graphql/plugin.js'
import { addSocket } from './graphql/socket.js'
import { sendProblem } from './rest/problem.js'
import { addRestRoutes } from './rest/routes.js'
import type { Services } from './services.js'
import { addWebClient } from './web.js'

/** The whole HTTP interface, ready to listen. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = services.log
  const app = Fastify({ loggerInstance, frameworkErrors: sendProblem })
  app.setErrorHandler(sendProblem)
  app.setNotFoundHandler(() => {
    throw new Refusal('NOT_FOUND', 'There is no such route. The API is at /graphql.')
  })
  addRestRoutes(app, services)
  await addGraphql(app, services)
  addSocket(app, services)
  await addWebClient(app)
  await app.ready()
  return app
}
