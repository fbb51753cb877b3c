import { isDeepStrictEqual } from 'node:util'
import { type Document, type Schema, type Variant, variantsOf } from './document.js'

/** What a client sends must still be accepted. What it receives must still be what was promised. */
export type Direction = 'sent' | 'received'

const FLOORS = new Set(['minimum', 'exclusiveMinimum', 'minLength', 'minItems'])
const CEILINGS = new Set(['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'])
const REMARKS = ['title', 'description', 'examples', 'deprecated']
const STRUCTURE = ['type', 'const', 'enum', 'default', 'properties', 'required', 'items']
/** Every other keyword is a constraint, so one that is unknown here cannot change unnoticed. */
const NOT_CONSTRAINTS = new Set([...REMARKS, ...STRUCTURE, 'additionalProperties'])

/** Compares the JSON Schemas of two OpenAPI documents in one direction, each named schema once. */
export class Comparison {
  private readonly seen = new Set<string>()

  constructor(
    private readonly released: Document,
    private readonly current: Document,
    private readonly direction: Direction,
  ) {}

  *breaks(was: Schema, is: Schema, place: string): Generator<string> {
    const before = variantsOf(this.released, was)
    const after = variantsOf(this.current, is)
    for (const variant of before) {
      const successor = this.successorOf(variant, before, after)
      if (successor) yield* this.variantBreaks(variant, successor, place)
      else if (this.direction === 'sent' || variant.type !== 'null')
        yield `${place} can no longer be ${variant.name ?? variant.type}.`
    }
    if (this.direction === 'sent') return
    for (const { type } of after) {
      const known = before.filter((variant) => covers(variant.type, type)).length
      if (known === 0) yield `${place} can now be ${type}.`
      // What was already one of several, as an event or a title's state is, may get more of them.
      else if (known === 1 && after.filter((variant) => variant.type === type).length > 1)
        yield `${place} can now be another kind of ${type}.`
    }
  }

  /** Several variants of one type, such as events, are told apart by name, or else by their order. */
  private successorOf(variant: Variant, before: Variant[], after: Variant[]): Variant | undefined {
    const candidates = after.filter(({ type }) =>
      this.direction === 'sent' ? covers(type, variant.type) : covers(variant.type, type),
    )
    const namesake = variant.name && candidates.find(({ name }) => name === variant.name)
    if (namesake) return namesake
    const siblings = before.filter(({ type }) => type === variant.type)
    return variant.name && siblings.length > 1 ? undefined : candidates[siblings.indexOf(variant)]
  }

  private *variantBreaks(before: Variant, after: Variant, usedAt: string): Generator<string> {
    const [was, is] = [before.schema, after.schema]
    if (this.direction === 'sent' && 'default' in was && !isDeepStrictEqual(was.default, is.default))
      yield `${usedAt} changed its default from ${show(was.default)} to ${show(is.default)}.`

    const name = before.name === after.name ? before.name : undefined
    if (name && this.seen.has(name)) return
    if (name) this.seen.add(name)
    const place = name ?? usedAt
    yield* this.valueBreaks(was, is, place)
    yield* this.constraintBreaks(was, is, place)
    yield* this.fieldBreaks(was, is, place)
    if (was.items ?? is.items) yield* this.breaks(was.items ?? {}, is.items ?? {}, `${place}[]`)
  }

  /** Enums may grow in both directions, since clients are told to expect it. */
  private *valueBreaks(was: Schema, is: Schema, place: string): Generator<string> {
    const [before, after] = [was, is].map((schema) => ('const' in schema ? [schema.const] : schema.enum))
    if (!after) return
    if (!before && this.direction === 'sent') yield `${place} now takes only ${show(after)}.`
    for (const value of before ?? [])
      if (!after.includes(value)) yield `${place} lost the value ${show(value)}.`
  }

  private *constraintBreaks(was: Schema, is: Schema, place: string): Generator<string> {
    const [given, demanded] = this.direction === 'sent' ? [was, is] : [is, was]
    for (const keyword of Object.keys(demanded)) {
      if (NOT_CONSTRAINTS.has(keyword) || satisfies(keyword, given[keyword], demanded[keyword])) continue
      yield `${place} changed its ${keyword} from ${show(was[keyword])} to ${show(is[keyword])}.`
    }
  }

  private *fieldBreaks(was: Schema, is: Schema, place: string): Generator<string> {
    for (const [name, field] of Object.entries(was.properties ?? {})) {
      const kept = is.properties?.[name]
      if (!kept) yield `${place}.${name} was removed.`
      else yield* this.breaks(field, kept, `${place}.${name}`)
      if (kept && this.direction === 'received' && requires(was, name) && !requires(is, name))
        yield `${place}.${name} may now be missing.`
    }
    const [otherBefore = true, otherAfter = true] = [was.additionalProperties, is.additionalProperties]
    if (typeof otherBefore === 'object' || typeof otherAfter === 'object') {
      if (otherBefore && otherAfter)
        yield* this.breaks(asSchema(otherBefore), asSchema(otherAfter), `${place}.*`)
    }
    if (this.direction === 'received') return
    if (otherBefore && !otherAfter) yield `${place} no longer takes other fields.`
    for (const name of is.required ?? []) if (!requires(was, name)) yield `${place}.${name} is now required.`
  }
}

function covers(wide: string, narrow: string): boolean {
  return wide === narrow || wide === 'anything' || (wide === 'number' && narrow === 'integer')
}

function satisfies(keyword: string, given: unknown, demanded: unknown): boolean {
  if (FLOORS.has(keyword)) return Number(given) >= Number(demanded)
  if (CEILINGS.has(keyword)) return Number(given) <= Number(demanded)
  return isDeepStrictEqual(given, demanded)
}

const requires = (schema: Schema, name: string): boolean => schema.required?.includes(name) ?? false
const asSchema = (schema: Schema | true): Schema => (schema === true ? {} : schema)
const show = (value: unknown): string => (value === undefined ? 'none' : JSON.stringify(value))
