import { z } from 'zod'
import { hintsOf, nameOf, type Variants } from '../operations/fields.js'

/** A zod declaration, reduced to what GraphQL and a query string can express. */
export type Shape =
  | { readonly kind: 'scalar'; readonly name: Scalar }
  | { readonly kind: 'list'; readonly item: Field }
  | (Named & { readonly kind: 'enum'; readonly schema: z.ZodEnum })
  | (Named & { readonly kind: 'object'; readonly fields: Fields })
  | (Named & { readonly kind: 'variants'; readonly variants: Variants })

export type Scalar = 'Int' | 'Float' | 'String' | 'ID' | 'Boolean' | 'Money' | 'Party' | 'DateTime'
export type Fields = Readonly<Record<string, Field>>

export interface Named {
  readonly name: string
  readonly description?: string
}

export interface Field {
  readonly shape: Shape
  readonly nullable: boolean
  readonly description?: string
  readonly defaultValue?: unknown
  /** The description then says what to use instead. */
  readonly deprecated?: boolean
}

type Schema = z.core.$ZodType
type Api = 'graphql' | 'rest'

export function fieldsOf(declared: z.ZodRawShape, api: Api = 'graphql'): Fields {
  return mapValues(declared, (schema) => fieldOf(schema, api))
}

/** Most operations return the same few large types, which would otherwise be walked again for each. */
const unwrapped = { graphql: new WeakMap<Schema, Field>(), rest: new WeakMap<Schema, Field>() }

/** Unwraps a declaration. The outermost description wins. */
export function fieldOf(schema: Schema, api: Api = 'graphql'): Field {
  const field = unwrapped[api].get(schema) ?? unwrap(schema, api)
  unwrapped[api].set(schema, field)
  return field
}

function unwrap(schema: Schema, api: Api): Field {
  const { description: own, deprecated } = z.globalRegistry.get(schema) ?? {}
  const around = (inner: Schema, added: Partial<Field> = {}): Field => {
    const field = fieldOf(inner, api)
    return {
      ...field,
      ...added,
      description: own ?? field.description,
      deprecated: deprecated ?? field.deprecated,
    }
  }
  const { graphql } = hintsOf(schema)
  if (graphql && api === 'graphql') {
    // A field that only GraphQL deprecates has its reason there.
    const field = fieldOf(graphql, api)
    return field.deprecated ? field : around(graphql)
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    return around(schema.unwrap(), { nullable: true })
  }
  if (schema instanceof z.ZodDefault)
    return around(schema.unwrap(), { defaultValue: schema.def.defaultValue })
  if (schema instanceof z.ZodReadonly) return around(schema.unwrap())
  if (schema instanceof z.ZodPipe) return around(schema.in)
  return { shape: shapeOf(schema, api), nullable: false, description: own, deprecated }
}

function shapeOf(schema: Schema, api: Api): Shape {
  const scalar = scalarOf(schema)
  if (scalar) return { kind: 'scalar', name: scalar }
  const { variants } = hintsOf(schema)
  if (variants) return { kind: 'variants', ...namedOf(schema), variants }
  if (schema instanceof z.ZodArray) return { kind: 'list', item: fieldOf(schema.element, api) }
  if (schema instanceof z.ZodEnum) return { kind: 'enum', ...namedOf(schema), schema }
  if (schema instanceof z.ZodObject)
    return { kind: 'object', ...namedOf(schema), fields: fieldsOf(schema.shape, api) }
  throw new Error(
    `A zod ${schema._zod.def.type} has no type in the API: declare it with operations/fields.ts`,
  )
}

function scalarOf(schema: Schema): Scalar | undefined {
  const name = nameOf(schema)
  if (name === 'Money' || name === 'Party') return name
  if (hintsOf(schema).isId) return 'ID'
  if (schema instanceof z.ZodNumber) return schema.format?.includes('int') ? 'Int' : 'Float'
  if (schema instanceof z.ZodString || schema instanceof z.ZodStringFormat || schema instanceof z.ZodLiteral)
    return 'String'
  if (schema instanceof z.ZodBoolean) return 'Boolean'
  return schema instanceof z.ZodDate ? 'DateTime' : undefined
}

/** `.describe()` makes a copy for one field, so the type's own description is on the first schema with its name. */
export function namedOf(schema: Schema): Named {
  const { title, description } = z.globalRegistry.get(schema) ?? {}
  if (title === undefined)
    throw new Error('An object or an enum has no name: declare it with operations/fields.ts')
  const { parent } = schema._zod
  return parent && nameOf(parent) === title ? namedOf(parent) : { name: title, description }
}

export function mapValues<From, To>(
  values: Readonly<Record<string, From>>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, map(value, name)]))
}
