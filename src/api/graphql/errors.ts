import { type ExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql/index.js'
import { Refusal } from '../../operations/refusal.js'
import { type Fault, faultOf, type Recipient } from '../faults.js'
import { invalidQuery, queryTooLarge } from './refusals.js'

/** Gives every error a code and a reason. A request that was refused before any field ran has no `data`. */
export function formatErrors({ data, errors = [] }: ExecutionResult, recipient: Recipient): ExecutionResult {
  const ran = Boolean(data) || errors.some(({ path }) => path)
  const formatted = withoutRepeats(errors).map((error) => {
    const { locations, path } = error
    return { ...describe(faultOf(diagnose(error), recipient)), locations, path } as unknown as GraphQLError
  })
  return { data: ran ? (data ?? null) : undefined, errors: formatted }
}

export function describe({ message, code, reason, params, retryAfterSeconds }: Fault): GraphQLFormattedError {
  return { message, extensions: { code, reason, params, retryAfterSeconds } }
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

/** Only an error with a path comes from a resolver. Any other is about the query itself. */
function diagnose(error: GraphQLError): Error {
  const cause = causeOf(error)
  if (error.path || cause instanceof Refusal) return cause
  // The parser has no other way to say that it met its own limit, or the end of the stack.
  const tooLarge = cause instanceof RangeError || error.message.endsWith('tokens. Parsing aborted.')
  return tooLarge ? queryTooLarge() : invalidQuery({ detail: error.message })
}
