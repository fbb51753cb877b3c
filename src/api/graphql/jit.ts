import {
  type DocumentNode,
  getNullableType,
  type GraphQLSchema,
  type GraphQLType,
  isInputObjectType,
  isListType,
  Kind,
  typeFromAST,
} from 'graphql/index.js'

/** Whether the compiled form would run a request correctly. It does not in the two cases below. */
export function safeToCompile(
  schema: GraphQLSchema,
  document: DocumentNode,
  variables: Readonly<Record<string, unknown>> | null | undefined,
): boolean {
  const [operation, another] = document.definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION)
  // Mercurius compiles one operation of a document, and then runs it whichever is named.
  if (another) return false
  // graphql-jit demands the fields of a variable that have defaults.
  return !operation?.variableDefinitions?.some(({ type, variable }) =>
    reliesOnDefault(typeFromAST(schema, type), variables?.[variable.name.value]),
  )
}

function reliesOnDefault(declared: GraphQLType | undefined, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  const type = getNullableType(declared)
  if (isListType(type)) return [value].flat().some((item) => reliesOnDefault(type.ofType, item))
  if (!isInputObjectType(type)) return false
  return Object.values(type.getFields()).some((field) => {
    const given = (value as Record<string, unknown>)[field.name]
    return given === undefined ? field.defaultValue !== undefined : reliesOnDefault(field.type, given)
  })
}
