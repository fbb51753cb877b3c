import type { FastifyInstance, FastifyRequest } from 'fastify'
import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  Location,
  OperationTypeNode,
} from 'graphql/index.js'
import mercurius from 'mercurius'
import { Refusal } from '../../common/refusal.js'
import type { Context } from './builder.js'
import { formatErrors } from './errors.js'
import { type Execute, NeedsPost } from './http.js'
import { safeToCompile } from './jit.js'
import { checkLimits, hasVariablePages, PARSE_LIMITS } from './limits.js'

const QUERIES_IN_MEMORY = 256
/** Compiling holds up every other request, for a time that grows with the query's size. */
const LARGEST_TO_COMPILE = 2_000

/** What Mercurius does not tell its hooks about a request. */
interface Asked {
  readonly method: string
  readonly operationName?: string | null
  readonly variables: Readonly<Record<string, unknown>>
}

/** Mercurius parses, validates, caches and compiles queries; its hooks hold them to our limits. */
export async function addExecutor(
  app: FastifyInstance,
  schema: GraphQLSchema,
  contextOf: (request: FastifyRequest) => Context,
): Promise<Execute> {
  await app.register(mercurius, {
    schema,
    routes: false,
    cache: QUERIES_IN_MEMORY,
    graphql: { parseOptions: PARSE_LIMITS },
    errorFormatter: (execution) => formatErrors(execution, app.log),
    jit: 1,
  })
  addHooks(app)

  return async ({ query, operationName, variables }, request) => {
    const asked: Asked = { method: request.method, operationName, variables: variables ?? {} }
    try {
      return await app.graphql(
        query,
        { asked, ...contextOf(request) },
        asked.variables,
        operationName ?? undefined,
      )
    } catch (error) {
      return formatErrors({ errors: faultsOfQuery(error) }, request.log).response
    }
  }
}

function addHooks({ graphql }: FastifyInstance): void {
  const tooLargeToCompile = new WeakSet<DocumentNode>()
  const costVaries = new WeakSet<DocumentNode>()

  graphql.addHook<{ asked: Asked }>('preValidation', (schema, document, { asked }) => {
    // Mercurius takes any JSON that is sent as a query for one already parsed.
    if (!((document as DocumentNode | null)?.loc instanceof Location)) {
      throw new Refusal('INVALID_INPUT', 'The query must be written in GraphQL.')
    }
    const measures = checkLimits(schema, document, asked.variables)
    if (measures.some(({ size }) => size > LARGEST_TO_COMPILE)) tooLargeToCompile.add(document)
    if (hasVariablePages(document)) costVaries.add(document)
    return Promise.resolve()
  })

  graphql.addHook<{ asked: Asked }>('preExecution', (schema, document, { asked }) => {
    checkOperation(document, asked)
    if (costVaries.has(document)) checkLimits(schema, document, asked.variables)
    const compile = !tooLargeToCompile.has(document) && safeToCompile(schema, document, asked.variables)
    // Mercurius interprets a document that a hook hands back.
    return Promise.resolve(compile ? undefined : { document })
  })
}

function checkOperation(document: DocumentNode, { method, operationName }: Asked): void {
  const kind = getOperationAST(document, operationName)?.operation
  if (!kind) throw new Refusal('INVALID_INPUT', 'operationName: it must name one operation of the query.')
  if (kind === OperationTypeNode.SUBSCRIPTION) {
    throw new Refusal(
      'INVALID_INPUT',
      'A subscription needs a WebSocket with the graphql-transport-ws protocol.',
    )
  }
  if (kind === OperationTypeNode.MUTATION && method !== 'POST') throw new NeedsPost('A mutation needs POST.')
}

/** Mercurius wraps all that is wrong with a query in one error. Any other error is thrown on. */
function faultsOfQuery(error: unknown): GraphQLError[] {
  if (error instanceof Refusal) return [new GraphQLError(error.message, { originalError: error })]
  const { code, errors } = error as { code?: string; errors?: GraphQLError[] }
  if (code === 'MER_ERR_GQL_VALIDATION' && errors) return errors
  throw error
}
