import { z } from 'zod'
import { defineInputFault, refusalFor } from './input-faults.js'

export const MALFORMED_TEXT = defineInputFault('MALFORMED_TEXT', {
  en: 'must be well-formed text without control characters',
  ru: 'не должно содержать управляющих или повреждённых символов',
})

const NOT_JSON = defineInputFault('NOT_JSON', { en: 'must be JSON', ru: 'должно быть записано в JSON' })

/** A value that comes in a URL, written as JSON. */
export const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text)
  } catch {
    context.addIssue(NOT_JSON)
    return z.NEVER
  }
})

/** Checks what a caller sent, and refuses it naming the fields at fault. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown): Output {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  throw refusalFor(result.error.issues, input)
}

/** One line of text that PostgreSQL can store: it takes neither NUL nor half a surrogate pair. */
export function line(maxLength: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, MALFORMED_TEXT)
}

/** One line that others will read, without the spaces around it. It may be empty, and cannot reverse the text after it. */
export function trimmedLine(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, MALFORMED_TEXT)
}

/** Text of any number of lines, without the spaces around it. It may be empty. */
export function paragraph(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, MALFORMED_TEXT)
}

/** A field that may be left out or null, and then has this value. */
export function orElse<Output, const Fallback>(
  schema: z.ZodType<Output>,
  fallback: Fallback,
): z.ZodType<NonNullable<Output> | Fallback> {
  return schema.nullish().transform((value) => value ?? fallback)
}
