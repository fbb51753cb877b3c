import { InputListRef, ListRef } from '@pothos/core'
import { hintsOf } from '../../operations/fields.js'
import { upperSnake } from '../../operations/spelling.js'
import { type Field, fieldOf, type Fields, fieldsOf, mapValues, type Shape } from '../shape.js'
import type { Builder } from './builder.js'

type Row = Record<string, unknown>
type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>

/** One of Pothos's field builders. */
export interface FieldBuilder {
  field(options: never): unknown
}

/**
 * Makes one GraphQL type for each name among the shapes. These types exist only at run time, so Pothos's own typing
 * is cast away here.
 */
export class Types {
  private readonly known = new Map<string, { outline: string; ref: unknown }>()

  constructor(private readonly builder: Builder) {}

  /** Pothos's options for an output field. */
  output({ shape, nullable, description, deprecated }: Field): Row {
    const deprecationReason = deprecated ? description : undefined
    return { type: this.outputType(shape), nullable, description, deprecationReason }
  }

  /** Pothos's options for an argument or an input field. */
  input({ shape, nullable, description, defaultValue }: Field): Row {
    return {
      type: this.inputType(shape),
      required: !nullable,
      description,
      defaultValue: defaultValue ?? undefined,
    }
  }

  outputType(shape: Shape): unknown {
    if (shape.kind === 'scalar') return shape.name
    if (shape.kind === 'enum') return this.enum(shape)
    if (shape.kind === 'object') return this.object(shape)
    if (shape.kind === 'variants') return this.variants(shape)
    return new ListRef(this.outputType(shape.item.shape) as never, shape.item.nullable)
  }

  private inputType(shape: Shape): unknown {
    if (shape.kind === 'list')
      return new InputListRef(this.inputType(shape.item.shape) as never, !shape.item.nullable)
    if (shape.kind !== 'object') return this.outputType(shape)
    const name = `${shape.name}Input`
    return this.once(name, shape, () => {
      const fields = mapValues(shape.fields, (field) => this.input(field))
      return this.builder.inputType(name, { description: shape.description, fields: built(fields) })
    })
  }

  private object(shape: ShapeOf<'object'>, parent?: unknown): unknown {
    return this.once(shape.name, shape, () =>
      this.builder.objectRef<Row>(shape.name).implement({
        description: shape.description,
        interfaces: (parent ? [parent] : []) as never,
        fields: this.outputFields(shape.fields),
      }),
    )
  }

  private variants(shape: ShapeOf<'variants'>): unknown {
    const { name, description, variants } = shape
    const resolveType = variants.typeOf as never
    return this.once(name, shape, () => {
      const parent =
        variants.common &&
        this.builder
          .interfaceRef<Row>(name)
          .implement({ description, resolveType, fields: this.outputFields(fieldsOf(variants.common)) })
      const types = variants.members.map((member) =>
        this.object(fieldOf(member).shape as ShapeOf<'object'>, parent),
      )
      return parent ?? this.builder.unionType(name, { description, resolveType, types: types as never[] })
    })
  }

  private outputFields(fields: Fields): (t: FieldBuilder) => never {
    return built(
      mapValues(fields, (field, name) => ({ ...this.output(field), resolve: (row: Row) => row[name] })),
    )
  }

  private enum(shape: ShapeOf<'enum'>): unknown {
    const { name, description, schema } = shape
    const values = schema.options.map(String).map((value) => {
      const meaning = hintsOf(schema).values?.[value] ?? `Written \`${value}\` in an export.`
      return [upperSnake(value), { value, description: meaning }] as const
    })
    return this.once(name, shape, () =>
      this.builder.enumType(name, { description, values: Object.fromEntries(values) }),
    )
  }

  private once(name: string, shape: Shape, make: () => unknown): unknown {
    const outline = outlineOf(shape)
    const entry = this.known.get(name) ?? { outline, ref: make() }
    if (entry.outline !== outline) {
      throw new Error(`Two different types are named ${name}: ${entry.outline} and ${outline}`)
    }
    this.known.set(name, entry)
    return entry.ref
  }
}

function built(options: Record<string, Row>): (t: FieldBuilder) => never {
  return (t) => mapValues(options, (each) => t.field(each as never)) as never
}

/** What must be equal for two declarations of one name to be the same type. */
function outlineOf(shape: Shape): string {
  const of = ({ shape, nullable }: Field): string => outlineOf(shape) + (nullable ? '' : '!')
  if (shape.kind === 'scalar' || shape.kind === 'variants') return shape.name
  if (shape.kind === 'list') return `[${of(shape.item)}]`
  const members =
    shape.kind === 'enum'
      ? shape.schema.options
      : Object.entries(shape.fields).map(([name, field]) => `${name}: ${of(field)}`)
  return `${shape.name} { ${members.toSorted().join(', ')} }`
}
