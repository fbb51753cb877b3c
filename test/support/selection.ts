// Plain 'graphql' would give Vitest the ES build, whose classes are not those of the schema.
import {
  getNamedType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
  isRequiredArgument,
} from 'graphql/index.js'

/** Every field of a type that needs no argument, all the way down, so that a new field is tested unasked. */
export function everythingIn(schema: GraphQLSchema, name: string, prefix = '', above: string[] = []): string {
  const type = schema.getType(name)
  if (isAbstractType(type)) {
    // Two types behind one interface may use a name differently, and GraphQL then insists on aliases.
    const fragment = (each) =>
      `... on ${each.name} { ${everythingIn(schema, each.name, `${each.name}_`, above)} }`
    return schema.getPossibleTypes(type).map(fragment).join(' ')
  }
  if (!isObjectType(type)) return ''
  return Object.values(type.getFields())
    .filter(({ args }) => !args.some(isRequiredArgument))
    .filter((field) => !above.includes(getNamedType(field.type).name))
    .map((field) => {
      const inner = everythingIn(schema, getNamedType(field.type).name, '', [...above, name])
      return `${prefix}${field.name}: ${field.name}${inner && ` { ${inner} }`}`
    })
    .join(' ')
}
