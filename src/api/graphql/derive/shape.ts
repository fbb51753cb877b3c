import { z } from 'zod'

/** What a zod declaration means to GraphQL. */
export type Shape =
  | { readonly kind: 'scalar'; readonly name: Scalar }
  | { readonly kind: 'list'; readonly item: Field }
  | (Named & { readonly kind: 'enum'; readonly values: readonly string[] })
  | RecordShape

export type RecordShape = Named & { readonly kind: 'record'; readonly fields: Fields }
export type Scalar = 'Int' | 'Float' | 'String' | 'Boolean' | 'Money' | 'Party'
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
}

type Schema = z.core.$ZodType

export function fieldsOf(declared: z.ZodRawShape): Fields {
  return Object.fromEntries(Object.entries(declared).map(([name, schema]) => [name, fieldOf(schema)]))
}

export function recordOf(schema: Schema): RecordShape {
  const { shape } = fieldOf(schema)
  if (shape.kind !== 'record') throw new Error("A title's options and view must each be a record")
  return shape
}

/** Takes the wrappers off. The outermost description wins. */
export function fieldOf(schema: Schema): Field {
  const own = z.globalRegistry.get(schema)?.description
  const around = (inner: Schema, added: Partial<Field>): Field => {
    const field = fieldOf(inner)
    return { ...field, ...added, description: own ?? field.description }
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    return around(schema.unwrap(), { nullable: true })
  }
  if (schema instanceof z.ZodDefault)
    return around(schema.unwrap(), { defaultValue: schema.def.defaultValue })
  if (schema instanceof z.ZodReadonly) return around(schema.unwrap(), {})
  return { shape: shapeOf(schema), nullable: false, description: own }
}

function shapeOf(schema: Schema): Shape {
  const title = z.globalRegistry.get(schema)?.title
  if (title === 'Money' || title === 'Party') return { kind: 'scalar', name: title }
  if (schema instanceof z.ZodNumber)
    return { kind: 'scalar', name: schema.format === 'safeint' ? 'Int' : 'Float' }
  if (schema instanceof z.ZodString) return { kind: 'scalar', name: 'String' }
  if (schema instanceof z.ZodBoolean) return { kind: 'scalar', name: 'Boolean' }
  if (schema instanceof z.ZodArray) return { kind: 'list', item: fieldOf(schema.element) }
  if (schema instanceof z.ZodEnum)
    return { kind: 'enum', ...nameOf(schema), values: schema.options.map(String) }
  if (schema instanceof z.ZodObject) {
    return { kind: 'record', ...nameOf(schema), fields: fieldsOf(schema.shape) }
  }
  throw new Error(`A zod ${schema._zod.def.type} has no GraphQL type: declare it with engine/fields.ts`)
}

/** `.describe()` makes a copy for one field, so the type's own description is on the first that has its name. */
function nameOf(schema: Schema): Named {
  const { title, description } = z.globalRegistry.get(schema) ?? {}
  if (title === undefined) throw new Error('A record or an enum has no name: declare it with record or oneOf')
  const { parent } = schema._zod
  return parent && z.globalRegistry.get(parent)?.title === title
    ? nameOf(parent)
    : { name: title, description }
}
