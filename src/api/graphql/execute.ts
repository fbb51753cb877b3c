import type { FastifyInstance, FastifyRequest } from 'fastify'
import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getOperationAST,
  GraphQLError,
  type GraphQLSchema,
  Location,
  OperationTypeNode,
} from 'graphql/index.js'
import mercurius from 'mercurius'
import { type Budget, WORK } from '../../operations/budget.js'
import { Refusal } from '../../operations/refusal.js'
import type { Context } from './builder.js'
import { formatErrors } from './errors.js'
import { type Execute, NeedsPost } from './http.js'
import { safeToCompile } from './jit.js'
import { readQuery } from './read-query.js'
import { checkLimits, dependsOnVariables, PARSE_LIMITS } from './limits.js'

const QUERIES_IN_MEMORY = 256
/** Compiling holds up every other request, for a time that grows with the query's size. */
const MAX_SIZE_TO_COMPILE = 1_000
/** In characters. A parsed query takes up to a hundred times the memory of its text. */
const MAX_CACHED_QUERY = 16_000

/** What Mercurius does not tell its hooks about a request. */
interface Asked {
  readonly method: string
  readonly operationName?: string | null
  readonly variables: Readonly<Record<string, unknown>>
}

interface HookContext {
  readonly asked: Asked
  readonly budget: Budget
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
    const context = { asked, ...contextOf(request) }
    try {
      if (query.length > MAX_CACHED_QUERY) {
        const result = await runUncached(schema, query, context)
        return result.errors ? formatErrors(result, request.log).response : result
      }
      return await app.graphql(query, context, asked.variables, operationName ?? undefined)
    } catch (error) {
      return formatErrors({ errors: faultsOfQuery(error) }, request.log).response
    }
  }
}

async function runUncached(
  schema: GraphQLSchema,
  query: string,
  context: Context & { asked: Asked },
): Promise<ExecutionResult> {
  const { operationName, variables } = context.asked
  const document = readQuery(schema, query, variables, context.budget)
  if (!('kind' in document)) return { errors: document }
  checkOperation(document, context.asked)
  return execute({ schema, document, operationName, variableValues: variables, contextValue: context })
}

function addHooks({ graphql }: FastifyInstance): void {
  const sizes = new WeakMap<DocumentNode, number>()
  const runs = new WeakMap<DocumentNode, number>()
  const costVaries = new WeakSet<DocumentNode>()

  graphql.addHook<HookContext>('preValidation', (schema, document, { asked, budget }) => {
    // Mercurius takes any JSON that is sent as a query for one already parsed.
    if (!((document as DocumentNode | null)?.loc instanceof Location)) {
      throw new Refusal('INVALID_INPUT', 'The query must be written in GraphQL.')
    }
    const measures = checkLimits(schema, document, asked.variables, budget)
    sizes.set(document, Math.max(...measures.map(({ size }) => size)))
    if (dependsOnVariables(document)) costVaries.add(document)
    return Promise.resolve()
  })

  graphql.addHook<HookContext>('preExecution', (schema, document, { asked, budget }) => {
    checkOperation(document, asked)
    if (costVaries.has(document)) checkLimits(schema, document, asked.variables)
    const size = sizes.get(document) ?? Infinity
    // Mercurius interprets a document that a hook hands back.
    if (size > MAX_SIZE_TO_COMPILE || !safeToCompile(schema, document, asked.variables))
      return Promise.resolve({ document })
    // It compiles any other on its second run.
    const run = (runs.get(document) ?? 0) + 1
    if (run <= 2) runs.set(document, run)
    if (run === 2) budget.owe(size * WORK.compiledField)
    return Promise.resolve(undefined)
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
