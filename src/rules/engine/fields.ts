import { z } from 'zod'

/*
 * Options, events and views are declared with these fields. One declaration gives the TypeScript type, the
 * allow-list of what a viewer receives, and the described types of the API, which are named by `title`.
 */

export function money(description: string): z.ZodInt {
  return z.int().meta({ title: 'Money', description })
}

/** A seat, a cell or a count. */
export function whole(description: string): z.ZodInt {
  return z.int().describe(description)
}

export function flag(description: string): z.ZodBoolean {
  return z.boolean().describe(description)
}

/** A short ASCII identifier, never prose. */
export function key(description: string): z.ZodString {
  return z.string().describe(description)
}

/** A seat's number, `bank` or the name of a pot. */
export function party(description: string): z.ZodUnion<readonly [z.ZodInt, z.ZodString]> {
  return z.union([z.int(), z.string()]).meta({ title: 'Party', description })
}

export function list<Item extends z.ZodType>(item: Item, description: string): z.ZodArray<Item> {
  return z.array(item).describe(description)
}

export function oneOf<const Values extends readonly string[]>(
  title: string,
  description: string,
  values: Values,
): z.ZodEnum<z.core.util.ToEnum<Values[number]>> {
  return z.enum(values).meta({ title, description })
}

export function record<Shape extends z.ZodRawShape>(
  title: string,
  description: string,
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape).meta({ title, description })
}

/** A field that still works, but should not be used. `reason` names what to use instead. */
export function deprecated<Field extends z.ZodType>(field: Field, reason: string): Field {
  return field.meta({ deprecated: true, description: reason })
}

/** The type of a value that has these fields. */
export type Values<Shape extends z.ZodRawShape> = { [Name in keyof Shape]: z.output<Shape[Name]> }
