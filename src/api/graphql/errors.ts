import type { FastifyBaseLogger } from 'fastify'
import type { ExecutionResult, GraphQLError } from 'graphql'
import { badRequest, type Fault, faultOf } from '../faults.js'

/** Gives every error a code. The status is 200 once a field has run, and says what was wrong before that. */
export function formatErrors(
  { data, errors = [] }: ExecutionResult,
  log: FastifyBaseLogger,
): { statusCode: number; response: ExecutionResult } {
  const failures = errors.flatMap(unwrap).map((error) => ({ error, fault: diagnose(error, log) }))
  const formatted = failures.map(({ error: { locations, path }, fault: { message, code } }) => ({
    message,
    locations,
    path,
    extensions: { code },
  }))
  const unread = failures.find(({ error }) => !error.path)
  return {
    statusCode: unread?.fault.status ?? 200,
    response: { data: data ?? null, errors: formatted as unknown as GraphQLError[] },
  }
}

/** Mercurius wraps all that is wrong with a request in one error. */
function unwrap(error: GraphQLError): GraphQLError[] {
  const { errors } = (error.originalError ?? {}) as { errors?: GraphQLError[] }
  return !error.path && errors ? errors : [error]
}

/** Only an error with a path comes from a resolver. Any other is about the request itself. */
function diagnose(error: GraphQLError, log: FastifyBaseLogger): Fault {
  const cause = error.originalError ?? error
  if (error.path) return faultOf(cause, log)
  return badRequest({ message: error.message, statusCode: (cause as { statusCode?: number }).statusCode })
}
