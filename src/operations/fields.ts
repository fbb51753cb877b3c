import { z } from 'zod'

/*
 * Inputs and outputs are declared with these fields and with the engine's. One declaration checks the value, types
 * it, and describes it in GraphQL and OpenAPI.
 */

export { deprecated, flag, list, money, whole } from '../rules/engine/fields.js'

/** What a declaration cannot say in zod's own terms. */
interface Hints {
  /** The declaration to follow in GraphQL. */
  graphql?: unknown
  /** The declaration to publish in OpenAPI, for a value that is sent unchecked. */
  openApi?: unknown
  isId?: true
  /** An enum's descriptions, by value. */
  values?: Readonly<Record<string, string>>
  variants?: unknown
}

export interface Variants {
  readonly members: readonly z.ZodType[]
  /** With common fields it is an interface in GraphQL, and else a union. */
  readonly common?: z.ZodRawShape
  /** The name of a value's type. */
  readonly typeOf: (value: never) => string
}

const hints = z.registry<Hints>()

export function hintsOf(schema: z.core.$ZodType): Omit<Hints, 'graphql' | 'openApi' | 'variants'> & {
  graphql?: z.ZodType
  openApi?: z.ZodType
  variants?: Variants
} {
  return (hints.get(schema) ?? {}) as ReturnType<typeof hintsOf>
}

function hinted<Schema extends z.ZodType>(schema: Schema, added: Hints): Schema {
  hints.add(schema, added)
  return schema
}

type DeepReadonly<Value> = unknown extends Value
  ? unknown
  : Value extends Date
    ? Date
    : Value extends object
      ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
      : Value

/** What an operation must return for an output. It may hold more, which is not sent. */
export type Shown<Schema extends z.ZodType> = DeepReadonly<z.input<Schema>>

export function text(description: string): z.ZodString {
  return z.string().describe(description)
}

export function id(description: string): z.ZodString {
  return hinted(text(description), { isId: true })
}

export function float(description: string): z.ZodNumber {
  return z.number().describe(description)
}

export function dateTime(description: string): z.ZodDate {
  return z.date().describe(description)
}

/** A named type. As an input, its name gains `Input`. */
export function object<Fields extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: Fields,
): z.ZodObject<Fields> {
  return z.object(fields).meta({ title: name, description })
}

/** A named enum, from its values and their descriptions. GraphQL spells the values in capitals. */
export function enumOf<const Value extends string>(
  name: string,
  description: string,
  values: Readonly<Record<Value, string>>,
): z.ZodEnum<z.core.util.ToEnum<Value>> {
  return hinted(z.enum(Object.keys(values) as Value[]).meta({ title: name, description }), { values })
}

/** A value of one of several types. It is sent unchecked, so it must come from a view that allow-lists it. */
export function variants<Value>(
  name: string,
  description: string,
  spec: Variants,
  openApi: z.ZodType,
): z.ZodType<Value, Value> {
  const meta = { title: name, description }
  return hinted(z.custom<Value>().meta(meta), { variants: spec, openApi: openApi.meta(meta) })
}

/** Documented as `schema`, for a value that has been through it already or is too large to go through it. */
export function unchecked<Value>(schema: z.ZodType): z.ZodType<Value, Value> {
  return hinted(z.custom<Value>().describe(schema.description ?? ''), { openApi: schema })
}

/** For what GraphQL was released with under another type than REST. Both take the same value. */
export function inGraphql<Schema extends z.ZodType>(rest: Schema, graphql: z.ZodType): Schema {
  return hinted(rest.clone(), { graphql })
}

/** For an output that has another form in REST, which `convert` makes from GraphQL's. */
export function inRest<
  Graphql extends z.ZodType,
  Rest extends z.ZodType,
  Value extends Shown<Graphql> = Shown<Graphql>,
>(graphql: Graphql, rest: Rest, convert: (value: Value) => Shown<Rest>): z.ZodType<unknown, Value> {
  const converted = z.custom<Value>().transform((value): unknown => convert(value))
  return hinted(converted.pipe(rest as z.ZodType), { graphql })
}

export function nameOf(schema: z.core.$ZodType): string | undefined {
  return z.globalRegistry.get(schema)?.title
}
