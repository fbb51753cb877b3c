import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify'
import { Refusal } from '../common/refusal.js'
import { addGraphql } from './graphql/plugin.js'
import { sendProblem } from './rest/problem.js'
import { addRestRoutes } from './rest/routes.js'
import type { Services } from './services.js'

/** The whole HTTP interface, ready to listen. */
export async function buildApp(services: Services): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = services.log
  const app = Fastify({ loggerInstance, frameworkErrors: sendProblem })
  app.setErrorHandler(sendProblem)
  app.setNotFoundHandler(() => {
    throw new Refusal('NOT_FOUND', 'There is no such route. GET / shows the way.')
  })
  addRestRoutes(app, services)
  await addGraphql(app, services)
  await app.ready()
  return app
}
