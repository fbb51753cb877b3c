import { z } from 'zod'
import { Refusal } from './refusal.js'

/** Checks what a caller sent, and refuses it naming every field at fault. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const faults = result.error.issues.map(({ path, message }) => `${path.join('.') || 'input'}: ${message}.`)
  throw new Refusal('INVALID_INPUT', faults.join(' '))
}

/** One line of text that PostgreSQL can store: it takes neither NUL nor half a surrogate pair. */
export function line(longest: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(longest)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be well-formed text without control characters')
}

/** A field that may be left out or null, and then has this value. */
export function orElse<Output, Fallback>(
  schema: z.ZodType<Output>,
  fallback: Fallback,
): z.ZodType<NonNullable<Output> | Fallback> {
  return schema.nullish().transform((value) => value ?? fallback)
}
