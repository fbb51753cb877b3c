// Plain 'graphql' would give Vitest the ES build, whose classes are not those of the schema.
import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
} from 'graphql/index.js'
import { buildSchema } from '../../../src/api/graphql/schema.js'
import { features } from '../../../src/features/index.js'

export const schema = buildSchema(features)
export const fieldsOf = (type) => Object.values(type.getFields())

/** Types that a query of their own gives whole. Anywhere else only their plain fields are read, which ends every cycle. */
const READ_ELSEWHERE = new Set(fieldsOf(schema.getQueryType()).map(({ type }) => getNullableType(type)))

function selectionOf(type, isBrief: boolean, prefix = ''): string {
  if (isAbstractType(type)) {
    // Two types behind one interface may use a name differently, and GraphQL then insists on aliases.
    const fragment = (each) => `... on ${each.name} { ${selectionOf(each, isBrief, `${each.name}_`)} }`
    return `__typename ${schema.getPossibleTypes(type).map(fragment).join(' ')}`
  }
  const selected = fieldsOf(type).flatMap((field) => {
    const inner = getNamedType(field.type)
    const name = prefix ? `${prefix}${field.name}: ${field.name}` : field.name
    if (field.args.some(isRequiredArgument)) return []
    if (isLeafType(inner)) return name
    // An edge's node is among the page's nodes too.
    return isBrief
      ? []
      : `${name} { ${selectionOf(inner, READ_ELSEWHERE.has(inner) || field.name === 'node')} }`
  })
  return [...(prefix ? [] : ['__typename']), ...selected].join(' ')
}

/** A field with all that is under it, and a variable for each of these arguments. */
export function callOf(field, args = field.args.filter(isRequiredArgument), inside?: string) {
  const type = getNamedType(field.type)
  const given = args.map(({ name }) => `${name}: $${name}`).join()
  const isBrief = isListType(getNullableType(field.type)) && READ_ELSEWHERE.has(type)
  const selection = isLeafType(type) ? '' : `{ ${inside ?? selectionOf(type, isBrief)} }`
  return { args, text: `${field.name}${given && `(${given})`} ${selection}` }
}

export function documentOf(kind: string, { args, text }) {
  const declared = args.map(({ name, type }) => `$${name}: ${type}`).join()
  return `${kind}${declared && `(${declared})`} { ${text} }`
}

/** Every field that a query or a subscription can reach, as `Type.field`. */
export function readableFields() {
  const types = new Set([schema.getQueryType(), schema.getSubscriptionType()])
  for (const type of types) {
    const next = isAbstractType(type)
      ? schema.getPossibleTypes(type)
      : fieldsOf(type).map((each) => each.type)
    for (const each of next.map(getNamedType)) if (!isLeafType(each)) types.add(each)
  }
  return [...types]
    .filter(isObjectType)
    .flatMap((type) => fieldsOf(type).map(({ name }) => `${type}.${name}`))
}

/** Adds the fields that a reply answers, as `Type.field`. */
export function noteFields(reply, answered: Set<string>) {
  if (typeof reply !== 'object' || reply === null) return
  const { __typename: type, ...fields } = reply
  for (const [name, value] of Object.entries(fields)) {
    if (type) answered.add(`${type}.${name.replace(`${type}_`, '')}`)
    noteFields(value, answered)
  }
}
