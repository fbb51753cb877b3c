import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { GraphQLSchema } from 'graphql/index.js'
import { nobody } from '../../operations/caller.js'
import type { Feature } from '../../operations/feature.js'
import type { Services } from '../../operations/services.js'
import type { Context } from './builder.js'
import { chargeFields } from './charge.js'
import { addExecutor } from './execute.js'
import { addGraphiql } from './graphiql.js'
import { addGraphqlRoutes } from './http.js'
import { buildSchema } from './schema.js'

/** Resolvers take the services from their context, so the apps of one process can share a schema. */
const schemas = new WeakMap<readonly Feature[], GraphQLSchema>()

export async function addGraphql(
  app: FastifyInstance,
  services: Services,
  features: readonly Feature[],
): Promise<void> {
  const schema = schemas.get(features) ?? buildSchema(features)
  schemas.set(features, schema)
  chargeFields(schema)
  addGraphqlRoutes(app, await addExecutor(app, schema, (request) => contextOf(services, request)))
  await addGraphiql(app)
}

function contextOf(services: Services, { caller, language, budget }: FastifyRequest): Context {
  return { services, budget, anonymous: { budget, ...nobody(language) }, caller: () => caller }
}
