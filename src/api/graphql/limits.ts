import {
  type DocumentNode,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  valueFromASTUntyped,
  visit,
} from 'graphql/index.js'
import { type Budget, WORK } from '../../operations/budget.js'
import { type Measure, Meter, type Variables } from './cost.js'
import { checkMutations, mutationsOf } from './mutations.js'
import { checkCount, queryTooCostly } from './refusals.js'

/** For `parse`. */
export const PARSE_LIMITS = { maxTokens: 20_000 }

/** A longer query has no more tokens, only longer ones. */
const MAX_CHARGED_CHARACTERS = 100_000

const MAX_COST = 250_000

/** The standard rules compare fragments, and fields of one name, in pairs. */
const MAX_DEFINITIONS = 200
const MAX_USES_OF_ONE_NAME = 500
const MAX_COMPARISONS = 400_000

/** To give its line and column, an error reads the query's text again for each node that it names. */
const MAX_LOCATED = { characters: 16_000, lines: 600, comparisons: 2_000 }

/**
 * Refuses a document that is past a limit, and else gives the measure of each of its operations. Call it before
 * validation, which a huge query keeps busy for long. A page size in a variable that is not given is the default.
 */
export function checkLimits(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables?: Variables | null,
  budget?: Budget,
): Measure[] {
  budget?.oweAtOnce(Math.min(document.loc?.end ?? 0, MAX_CHARGED_CHARACTERS) * WORK.queryCharacter)
  checkSize(document)
  const meter = new Meter(schema, document)
  const operations = document.definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION)
  const measures = operations.map((operation) => {
    const { cost, size } = meter.measure(operation, { ...defaultsOf(operation), ...variables })
    checkMutations(document, operation, variables)
    if (cost > MAX_COST) throw queryTooCostly({ cost, max: MAX_COST })
    return { cost, size }
  })
  meter.measureUnused(document)
  checkCount('comparisons', meter.comparisons, MAX_COMPARISONS)
  budget?.oweAtOnce(meter.comparisons * WORK.comparison)
  if (isCostlyToLocate(document, meter.comparisons)) dropLocations(document)
  return measures
}

function isCostlyToLocate({ loc }: DocumentNode, comparisons: number): boolean {
  if (!loc) return false
  const { characters, lines } = MAX_LOCATED
  return loc.end > characters || loc.endToken.line > lines || comparisons > MAX_LOCATED.comparisons
}

function dropLocations(document: DocumentNode): void {
  visit(document, { enter: (node) => void Object.assign(node, { loc: undefined }) })
}

/** Whether a query's cost depends on its variables: those that give a page's size, or a password among many. */
export function dependsOnVariables(document: DocumentNode): boolean {
  let found = document.definitions.some(
    (each) => each.kind === Kind.OPERATION_DEFINITION && mutationsOf(document, each).length > 1,
  )
  visit(document, {
    Argument({ name, value }) {
      found ||= value.kind === Kind.VARIABLE && (name.value === 'first' || name.value === 'last')
    },
  })
  return found
}

function checkSize(document: DocumentNode): void {
  checkCount('definitions', document.definitions.length, MAX_DEFINITIONS)
  const counts = new Map<string, number>()
  visit(document, {
    Field({ alias, name }) {
      const { value } = alias ?? name
      const count = (counts.get(value) ?? 0) + 1
      checkCount('usesOfName', count, MAX_USES_OF_ONE_NAME)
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
