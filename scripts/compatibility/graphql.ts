import {
  astFromValue,
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  type GraphQLInputField,
  type GraphQLSchema,
  isInputObjectType,
  print,
} from 'graphql'

/** What a client of the released schema would trip over in the current one. */
export function graphqlBreaks(releasedText: string, currentText: string): string[] {
  const released = buildSchema(releasedText)
  const current = buildSchema(currentText)
  const argumentDefaults = findDangerousChanges(released, current).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  )
  return [
    ...[...findBreakingChanges(released, current), ...argumentDefaults].map((change) => change.description),
    ...changedInputDefaults(released, current),
  ]
}

/** graphql-js compares the defaults of arguments, but not those of an input's fields. */
function* changedInputDefaults(released: GraphQLSchema, current: GraphQLSchema): Generator<string> {
  for (const input of Object.values(released.getTypeMap()).filter(isInputObjectType)) {
    const successor = current.getType(input.name)
    if (!isInputObjectType(successor)) continue
    for (const field of Object.values(input.getFields())) {
      const kept = successor.getFields()[field.name]
      if (!kept || field.defaultValue === undefined) continue
      const [was, is] = [defaultOf(field), defaultOf(kept)]
      if (was !== is) yield `${input.name}.${field.name} changed its default from ${was} to ${is}.`
    }
  }
}

function defaultOf({ defaultValue, type }: GraphQLInputField): string {
  const literal = astFromValue(defaultValue, type)
  return literal ? print(literal) : 'none'
}
