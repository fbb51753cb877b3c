import { z } from 'zod'
import { hintsOf, nameOf } from '../../../operations/fields.js'
import { namedOf } from '../../shape.js'

export type JsonSchema = Record<string, unknown>
type Direction = 'input' | 'output'

/** Turns zod declarations into JSON Schema, and keeps each one that has a name as a component. */
export class Schemas {
  private readonly named = new Map<string, JsonSchema>()
  private readonly descriptions = new Map<string, string | undefined>()
  private readonly converted = { input: new Map<z.ZodType, JsonSchema>(), output: new Map<z.ZodType, JsonSchema>() }

  get components(): Record<string, JsonSchema> {
    return Object.fromEntries([...this.named].sort(([a], [b]) => (a < b ? -1 : 1)))
  }

  of(schema: z.ZodType, io: Direction): JsonSchema {
    const known = this.converted[io].get(schema)
    if (known) return known
    const result = this.tidy(this.convert(schema, io), io)
    this.converted[io].set(schema, result)
    return result
  }

  private convert(schema: z.ZodType, io: Direction): JsonSchema {
    return z.toJSONSchema(schema, {
      io,
      unrepresentable: 'any',
      override: ({ zodSchema, jsonSchema }) => {
        const { openApi } = hintsOf(zodSchema)
        if (openApi) Object.assign(jsonSchema, this.of(openApi, io), { title: undefined })
        if (zodSchema instanceof z.ZodDate) Object.assign(jsonSchema, { type: 'string', format: 'date-time' })
        if (nameOf(zodSchema) === undefined) return
        const { name, description } = namedOf(zodSchema)
        this.descriptions.set(name, description)
      },
    })
  }

  private tidy(schema: JsonSchema, io: Direction): JsonSchema {
    const kept = Object.entries(schema).filter(([keyword, value]) => !isNoise(schema, keyword, value, io))
    const { title, ...rest } = Object.fromEntries(kept.map(([keyword, value]) => [keyword, this.within(keyword, value, io)]))
    // Money and Party name a kind of field rather than a type.
    if (typeof title !== 'string' || title === 'Money' || title === 'Party') return rest

    const { description, default: fallback, ...type } = rest
    const name = io === 'input' && rest.type === 'object' ? `${title}Input` : title
    const own = this.descriptions.get(title)
    if (!this.named.has(name)) this.named.set(name, { description: own, ...type })
    return {
      $ref: `#/components/schemas/${name}`,
      ...(description !== own && { description }),
      ...(fallback !== undefined && { default: fallback }),
    }
  }

  private within(keyword: string, value: unknown, io: Direction): unknown {
    const tidy = (each: unknown): JsonSchema => this.tidy(each as JsonSchema, io)
    if (keyword === 'items') return tidy(value)
    if (keyword === 'anyOf' || keyword === 'oneOf' || keyword === 'allOf') return (value as unknown[]).map(tidy)
    if (keyword !== 'properties') return value
    return Object.fromEntries(Object.entries(value as object).map(([name, each]) => [name, tidy(each)]))
  }
}

function isNoise(schema: JsonSchema, keyword: string, value: unknown, io: Direction): boolean {
  switch (keyword) {
    case '$schema':
    case 'readOnly':
      return true
    case 'minimum':
    case 'maximum':
      return Math.abs(Number(value)) >= 2 ** 31 - 1
    // Many languages cannot read Unicode properties in a pattern.
    case 'pattern':
      return 'format' in schema || /\\p\{/i.test(String(value))
    case 'allOf':
      return (value as JsonSchema[]).every((part) => isNoise(part, 'pattern', part.pattern, io))
    // Replies may gain fields.
    case 'additionalProperties':
      return io === 'output' && value === false
    case 'default':
      return io === 'output'
    default:
      return false
  }
}
