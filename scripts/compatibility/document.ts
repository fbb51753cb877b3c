// As much of OpenAPI 3.1 as a comparison reads.

export interface Schema {
  readonly [keyword: string]: unknown
  readonly $ref?: string
  readonly anyOf?: Schema[]
  readonly oneOf?: Schema[]
  readonly type?: string | string[]
  readonly enum?: unknown[]
  readonly properties?: Record<string, Schema>
  readonly required?: string[]
  readonly additionalProperties?: Schema | boolean
  readonly items?: Schema
}

export interface Reference {
  readonly $ref: string
}

export interface Header {
  readonly required?: boolean
  readonly schema: Schema
}

export interface Message {
  readonly required?: boolean
  readonly headers?: Record<string, Header | Reference>
  readonly content?: Record<string, { readonly schema?: Schema }>
}

export interface Operation {
  readonly operationId: string
  readonly security?: object[]
  readonly parameters?: ((Header & { readonly name: string; readonly in: string }) | Reference)[]
  readonly requestBody?: Message | Reference
  readonly responses: Record<string, Message | Reference>
}

export type Routes = Record<string, Record<string, Operation>>

export interface Document {
  readonly paths: Routes
  readonly webhooks?: Routes
  readonly components: Record<'schemas' | 'securitySchemes', Record<string, Schema>>
}

/** One of the things that a value may be, under its name in `components` if it has one. */
export interface Variant {
  readonly type: string
  readonly name?: string
  readonly schema: Schema
}

export function resolve<Target extends object>(document: Document, node: Target | Reference): Target {
  if (!('$ref' in node)) return node
  const keys = node.$ref.split('/').slice(1)
  const target = keys.reduce<unknown>((parent, key) => Reflect.get(Object(parent), key), document)
  if (!target) throw new Error(`${node.$ref} leads nowhere.`)
  return target as Target
}

/** Spells out references, unions and lists of types, so that a change of notation is no change. */
export function variantsOf(document: Document, schema: Schema, name?: string): Variant[] {
  const { $ref, anyOf, oneOf, ...rest } = schema
  if ($ref) return variantsOf(document, { ...resolve(document, { $ref }), ...rest }, $ref.split('/').at(-1))
  const union = anyOf ?? oneOf
  if (union) return union.flatMap((branch) => variantsOf(document, { ...rest, ...branch }))
  return [schema.type ?? 'anything']
    .flat()
    .map((type) =>
      type === 'null' ? { type, schema: {} } : { type, schema, ...(!Array.isArray(schema.type) && { name }) },
    )
}
