import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  type ValidationRule,
  valueFromASTUntyped,
  visit,
} from 'graphql/index.js'
import { Refusal } from '../../common/refusal.js'
import { type Measure, Meter, refuse, type Variables } from './cost.js'

/** For `parse`. */
export const PARSE_LIMITS = { maxTokens: 20_000 }

const HIGHEST_COST = 250_000

/** The standard rules compare fragments, and fields of one name, in pairs. */
const MOST_DEFINITIONS = 200
const MOST_OF_ONE_NAME = 500

/**
 * The limits on depth, aliases and cost, as validation rules. Run them on their own before the standard rules,
 * which a huge query keeps busy for long. A page size held in a variable that is not given counts as the default.
 */
export function limitRules(variables?: Variables | null): ValidationRule[] {
  const rule: ValidationRule = (context) => ({
    Document(document) {
      try {
        checkLimits(context.getSchema(), document, variables)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        context.reportError(
          new GraphQLError(error.message, { originalError: error, extensions: { code: error.code } }),
        )
      }
      return false
    },
  })
  return [rule]
}

/** Refuses a document that is past a limit, and else gives the measure of each of its operations. */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables?: Variables | null,
): Measure[] {
  checkSize(document)
  const meter = new Meter(schema, document)
  const operations = document.definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION)
  return operations.map((operation) => {
    const { cost, size } = meter.measure(operation, { ...defaultsOf(operation), ...variables })
    if (cost > HIGHEST_COST)
      refuse(`may cost at most ${HIGHEST_COST}, and this one costs ${cost}; ask for smaller pages`)
    return { cost, size }
  })
}

/** Whether a query's cost depends on its variables. */
export function hasVariablePages(document: DocumentNode): boolean {
  let found = false
  visit(document, {
    Argument({ name, value }) {
      found ||= value.kind === Kind.VARIABLE && (name.value === 'first' || name.value === 'last')
    },
  })
  return found
}

function checkSize(document: DocumentNode): void {
  if (document.definitions.length > MOST_DEFINITIONS)
    refuse(`may have at most ${MOST_DEFINITIONS} fragments and operations`)
  const counts = new Map<string, number>()
  visit(document, {
    Field({ alias, name }) {
      const { value } = alias ?? name
      const count = (counts.get(value) ?? 0) + 1
      if (count > MOST_OF_ONE_NAME) refuse(`may use one name at most ${MOST_OF_ONE_NAME} times`)
      counts.set(value, count)
    },
  })
}

function defaultsOf({ variableDefinitions = [] }: OperationDefinitionNode): Variables {
  return Object.fromEntries(
    variableDefinitions.map(({ variable, defaultValue }) => [
      variable.name.value,
      defaultValue?.kind === Kind.INT ? valueFromASTUntyped(defaultValue) : undefined,
    ]),
  )
}
