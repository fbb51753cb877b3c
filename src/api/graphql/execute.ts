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
import { type Budget, MAX_WORK, SHARED_WORK, WORK } from '../../operations/budget.js'
import { Refusal } from '../../operations/refusal.js'
import type { Context } from './builder.js'
import { formatErrors } from './errors.js'
import type { Execute } from './http.js'
import { safeToCompile } from './jit.js'
import { checkLimits, dependsOnVariables, PARSE_LIMITS } from './limits.js'
import { mutationsOf } from './mutations.js'
import { readQuery } from './read-query.js'
import { invalidQuery, noSuchOperation, postNeeded, socketNeeded } from './refusals.js'

const QUERIES_IN_MEMORY = 256
/** Compiling holds up every other request, for a time that grows with the query's size. */
const MAX_SIZE_TO_COMPILE = 1_000
/** In characters. A parsed query takes up to a hundred times the memory of its text. */
const MAX_CACHED_QUERY = 16_000

/** What Mercurius does not tell its hooks about a request. */
interface RequestDetails {
  readonly method: string
  readonly operationName?: string | null
  readonly variables: Readonly<Record<string, unknown>>
}

interface HookContext {
  readonly details: RequestDetails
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
    // Errors are formatted below, where the request's language is known.
    errorFormatter: (response) => ({ statusCode: 200, response }),
    jit: 1,
  })
  addHooks(app)

  return async ({ query, operationName, variables }, request) => {
    const details: RequestDetails = { method: request.method, operationName, variables: variables ?? {} }
    const context = { details, ...contextOf(request) }
    const running =
      query.length > MAX_CACHED_QUERY
        ? runUncached(schema, query, context)
        : app.graphql(query, context, details.variables, operationName ?? undefined)
    const result = await running.catch((error: unknown) => ({ errors: faultsOfQuery(error) }))
    const { budget } = context
    budget.share?.addLongPiece((MAX_WORK - budget.left) * SHARED_WORK.replyUnit)
    return result.errors ? formatErrors(result, request) : result
  }
}

async function runUncached(
  schema: GraphQLSchema,
  query: string,
  context: Context & { details: RequestDetails },
): Promise<ExecutionResult> {
  const { operationName, variables } = context.details
  const document = readQuery(schema, query, variables, context.budget)
  if (!('kind' in document)) return { errors: document }
  checkOperation(document, context.details)
  return execute({ schema, document, operationName, variableValues: variables, contextValue: context })
}

function addHooks({ graphql }: FastifyInstance): void {
  const sizes = new WeakMap<DocumentNode, number>()
  const runs = new WeakMap<DocumentNode, number>()
  const costVaries = new WeakSet<DocumentNode>()

  graphql.addHook<HookContext>('preValidation', (schema, document, { details, budget }) => {
    // Mercurius takes any JSON that is sent as a query for one already parsed.
    if (!((document as DocumentNode | null)?.loc instanceof Location)) {
      throw invalidQuery({ detail: 'The query must be written in GraphQL.' })
    }
    const measures = checkLimits(schema, document, details.variables, budget)
    if (!isSeriesOfMutations(document)) sizes.set(document, Math.max(...measures.map(({ size }) => size)))
    if (dependsOnVariables(document)) costVaries.add(document)
    return Promise.resolve()
  })

  graphql.addHook<HookContext>('preExecution', (schema, document, { details, budget }) => {
    checkOperation(document, details)
    if (costVaries.has(document)) checkLimits(schema, document, details.variables)
    const size = sizes.get(document) ?? Infinity
    // Mercurius interprets a document that a hook hands back.
    if (size > MAX_SIZE_TO_COMPILE || !safeToCompile(schema, document, details.variables))
      return Promise.resolve({ document })
    // It compiles any other on its second run.
    const run = (runs.get(document) ?? 0) + 1
    if (run <= 2) runs.set(document, run)
    if (run === 2) budget.oweAtOnce(size * WORK.compiledField)
    return Promise.resolve(undefined)
  })
}

/** Such a request spends its time in the database, so compiling it would gain nothing. */
function isSeriesOfMutations(document: DocumentNode): boolean {
  const operation = getOperationAST(document)
  return !!operation && mutationsOf(document, operation).length > 1
}

function checkOperation(document: DocumentNode, { method, operationName }: RequestDetails): void {
  const kind = getOperationAST(document, operationName)?.operation
  if (!kind) throw noSuchOperation()
  if (kind === OperationTypeNode.SUBSCRIPTION) throw socketNeeded()
  // A GET may be repeated or prefetched, so it must change nothing.
  if (kind === OperationTypeNode.MUTATION && method !== 'POST') throw postNeeded()
}

/** Mercurius wraps all that is wrong with a query in one error. Any other error is thrown on. */
function faultsOfQuery(error: unknown): GraphQLError[] {
  if (error instanceof Refusal && error.reason !== 'POST_NEEDED')
    return [new GraphQLError(error.message, { originalError: error })]
  const { code, errors } = error as { code?: string; errors?: GraphQLError[] }
  if (code === 'MER_ERR_GQL_VALIDATION' && errors) return errors
  throw error
}
