import {
  type DocumentNode,
  type FieldNode,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql/index.js'
import type { Variables } from './cost.js'
import { checkCount } from './refusals.js'

const MAX_MUTATIONS = 100
/** A hash takes up to a third of a second, and `changePassword` needs two. */
const MAX_PASSWORDS = 2
const MAX_MUTATIONS_WITH_PASSWORD = 5

/** These are counted before anything runs, since a refusal halfway would lose the replies of the first ones. */
export function checkMutations(
  document: DocumentNode,
  operation: OperationDefinitionNode,
  given: Variables | null | undefined,
): void {
  const mutations = mutationsOf(document, operation)
  checkCount('mutations', mutations.length, MAX_MUTATIONS)

  const defaults = (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ])
  const variables = { ...(Object.fromEntries(defaults) as Variables), ...given }
  const passwords = mutations
    .flatMap((field) => field.arguments ?? [])
    .map(({ value }) => valueFromASTUntyped(value, variables))
    .flatMap((input) =>
      typeof input === 'object' && input !== null
        ? Object.keys(input).filter((name) => isPassword(input, name))
        : [],
    )
  checkCount('passwords', passwords.length, MAX_PASSWORDS)
  if (passwords.length > 0) checkCount('mutationsWithPassword', mutations.length, MAX_MUTATIONS_WITH_PASSWORD)
}

/** The fields that a mutation runs, with its fragments written out. Fields of one name or alias run once. */
export function mutationsOf({ definitions }: DocumentNode, operation: OperationDefinitionNode): FieldNode[] {
  if (operation.operation !== OperationTypeNode.MUTATION) return []
  const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION)
  const fields = new Map<string, FieldNode>()
  const sets = new Set<SelectionSetNode>([operation.selectionSet])
  for (const { selections } of sets) {
    for (const node of selections) {
      if (node.kind === Kind.FIELD) fields.set((node.alias ?? node.name).value, node)
      else if (node.kind === Kind.INLINE_FRAGMENT) sets.add(node.selectionSet)
      else for (const each of fragments) if (each.name.value === node.name.value) sets.add(each.selectionSet)
    }
  }
  return [...fields.values()]
}

function isPassword(input: object, name: string): boolean {
  return /password$/i.test(name) && typeof (input as Variables)[name] === 'string'
}
