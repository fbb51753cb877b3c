import { type DocumentNode, GraphQLError, type GraphQLSchema, parse, validate } from 'graphql/index.js'
import type { Budget } from '../../operations/budget.js'
import { Refusal } from '../../operations/refusal.js'
import type { Variables } from './cost.js'
import { checkLimits, PARSE_LIMITS } from './limits.js'
import { queryTooLarge } from './refusals.js'

/** Parses, limits and validates a query that Mercurius does not. It gives the document, or what is wrong with it. */
export function readQuery(
  schema: GraphQLSchema,
  query: string,
  variables: Variables | null | undefined,
  budget: Budget,
): DocumentNode | readonly GraphQLError[] {
  try {
    const document = parse(query, PARSE_LIMITS)
    checkLimits(schema, document, variables, budget)
    const errors = validate(schema, document)
    return errors.length > 0 ? errors : document
  } catch (error) {
    if (error instanceof GraphQLError) return [error]
    // The parser meets the end of the stack in a query that is nested deeply enough.
    const cause = error instanceof RangeError ? queryTooLarge() : error
    if (cause instanceof Refusal) return [new GraphQLError(cause.message, { originalError: cause })]
    throw error
  }
}
