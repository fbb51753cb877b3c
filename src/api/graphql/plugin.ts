import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Services } from '../services.js'
import type { Context } from './builder.js'
import { chargeFields } from './charge.js'
import { addExecutor } from './execute.js'
import { addGraphiql } from './graphiql.js'
import { addGraphqlRoutes } from './http.js'
import { buildSchema } from './schema.js'

export async function addGraphql(app: FastifyInstance, services: Services): Promise<void> {
  const schema = buildSchema(services.games.titles)
  chargeFields(schema)
  addGraphqlRoutes(app, await addExecutor(app, schema, (request) => contextOf(services, request)))
  await addGraphiql(app)
}

function contextOf(services: Services, { caller, language, budget }: FastifyRequest): Context {
  return { budget, language: () => language, caller: () => caller, ...services }
}
