import type { FastifyBaseLogger } from 'fastify'
import { type ExecutionResult, GraphQLError } from 'graphql/index.js'
import { Refusal } from '../../operations/refusal.js'
import { badRequest, type Fault, faultOf } from '../faults.js'

/** Gives every error a code. A request that was refused before any field ran has no `data`. */
export function formatErrors(
  { data, errors = [] }: ExecutionResult,
  log: FastifyBaseLogger,
): { statusCode: number; response: ExecutionResult } {
  const ran = Boolean(data) || errors.some(({ path }) => path)
  const formatted = withoutRepeats(errors).map((error) => {
    const { locations, path } = error
    return { ...describe(diagnose(error, log)), locations, path } as unknown as GraphQLError
  })
  return {
    statusCode: ran ? 200 : 400,
    response: { data: ran ? (data ?? null) : undefined, errors: formatted },
  }
}

export function describe({ message, code, retryAfterSeconds }: Fault): {
  message: string
  extensions: Record<string, unknown>
} {
  return { message, extensions: { code, retryAfterSeconds } }
}

/** A request's budget refuses many fields with one error, which is reported once. */
function withoutRepeats(errors: readonly GraphQLError[]): GraphQLError[] {
  const seen = new Set<Error>()
  return errors.filter((error) => {
    const cause = causeOf(error)
    const isLimit = cause instanceof Refusal && ['LIMIT_EXCEEDED', 'RATE_LIMITED'].includes(cause.code)
    return !isLimit || (!seen.has(cause) && seen.add(cause))
  })
}

/** Compiled queries wrap an error even if it is a `GraphQLError` already. */
function causeOf(error: GraphQLError): Error {
  const cause = error.originalError ?? error
  return (cause instanceof GraphQLError && cause.originalError) || cause
}

/** Only an error with a path comes from a resolver. Any other is about the request itself. */
function diagnose(error: GraphQLError, log: FastifyBaseLogger): Fault {
  const cause = causeOf(error)
  if (error.path || cause instanceof Refusal) return faultOf(cause, log)
  // The parser has no other way to say that it met its own limit, or the end of the stack.
  const tooLarge = cause instanceof RangeError || error.message.endsWith('tokens. Parsing aborted.')
  if (tooLarge) return faultOf(new Refusal('LIMIT_EXCEEDED', 'This query is too large to read.'), log)
  return badRequest(error)
}
