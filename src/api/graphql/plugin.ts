import type { FastifyInstance, FastifyRequest } from 'fastify'
import mercurius from 'mercurius'
import type { Caller } from '../../common/caller.js'
import { callerOf, languageOf } from '../caller.js'
import type { Services } from '../services.js'
import type { Context } from './builder.js'
import { formatErrors } from './errors.js'
import { safeToCompile } from './jit.js'
import { buildSchema } from './schema.js'

export async function addGraphql(app: FastifyInstance, services: Services): Promise<void> {
  await app.register(mercurius, {
    schema: buildSchema(services.games.titles),
    context: (request) => contextOf(services, request),
    errorFormatter: (execution) => formatErrors(execution, app.log),
    jit: 1,
  })
  // Mercurius interprets a document that a hook hands back.
  app.graphql.addHook('preExecution', (schema, document, _context, variables) =>
    Promise.resolve(safeToCompile(schema, document, variables) ? undefined : { document }),
  )
}

function contextOf(services: Services, { headers }: FastifyRequest): Context {
  let caller: Promise<Caller> | undefined
  return {
    ...services,
    language: () => languageOf(headers),
    caller: () => (caller ??= callerOf(services.accounts, headers)),
  }
}
