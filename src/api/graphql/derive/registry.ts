import {
  type EnumRef,
  type InputFieldMap,
  InputListRef,
  type InputType,
  ListRef,
  type OutputType,
} from '@pothos/core'
import { upperSnake } from '../../../operations/spelling.js'
import type { Builder, SchemaTypes } from '../builder.js'
import type { Field, Fields, RecordShape, Shape } from './shape.js'

type Row = Record<string, unknown>
type Interface = keyof SchemaTypes['outputShapes'] & ('Event' | 'GameOptions' | 'GameState')

/** Where an object's fields are, if they are not on the value itself. */
type Opener = (value: never) => Row

/**
 * Makes GraphQL types of shapes, one for each name. These types exist only at run time, which is why this
 * file has to assure the compiler of so much.
 */
export class Registry {
  private readonly known = new Map<string, { outline: string; ref: unknown }>()

  constructor(private readonly builder: Builder) {}

  object(record: RecordShape, parent?: Interface, open?: Opener): OutputType<SchemaTypes> {
    const { name, description, fields } = record
    return this.once(name, record, () => {
      const ref = this.builder.objectRef<Row>(name)
      const declared = this.outputFields(fields, open)
      return ref.implement({ description, interfaces: (parent ? [parent] : []) as never, fields: declared })
    })
  }

  outputFields(
    fields: Fields,
    open: Opener = (value) => value,
  ): (t: { field(options: never): unknown }) => never {
    const options = mapValues(fields, ({ shape, nullable, description }, name) => ({
      type: this.outputType(shape),
      nullable,
      description,
      resolve: (value: never) => open(value)[name],
    }))
    return (t) => mapValues(options, (each) => t.field(each as never)) as never
  }

  inputObject(record: RecordShape): InputType<SchemaTypes> {
    const name = `${record.name}Input`
    return this.once(name, record, () =>
      this.builder.inputType(name, {
        description: record.description,
        fields: this.inputFields(record.fields),
      }),
    )
  }

  inputFields(fields: Fields): (t: { field(options: never): unknown }) => InputFieldMap {
    const options = mapValues(fields, ({ shape, nullable, description, defaultValue }) => ({
      type: this.inputType(shape),
      required: !nullable,
      description,
      defaultValue: defaultValue ?? undefined,
    }))
    return (t) => mapValues(options, (each) => t.field(each as never)) as InputFieldMap
  }

  private outputType(shape: Shape): unknown {
    if (shape.kind === 'scalar') return shape.name
    if (shape.kind === 'enum') return this.enum(shape)
    if (shape.kind === 'record') return this.object(shape)
    return new ListRef(this.outputType(shape.item.shape) as never, shape.item.nullable)
  }

  private inputType(shape: Shape): unknown {
    if (shape.kind === 'scalar') return shape.name
    if (shape.kind === 'enum') return this.enum(shape)
    if (shape.kind === 'record') return this.inputObject(shape)
    return new InputListRef(this.inputType(shape.item.shape) as never, !shape.item.nullable)
  }

  private enum(shape: Extract<Shape, { kind: 'enum' }>): EnumRef<SchemaTypes, unknown> {
    const { name, description } = shape
    const values = shape.values.map(
      (value) => [upperSnake(value), { value, description: `Written \`${value}\` in an export.` }] as const,
    )
    return this.once(name, shape, () =>
      this.builder.enumType(name, { description, values: Object.fromEntries(values) }),
    )
  }

  private once<Ref>(name: string, shape: Shape, make: () => Ref): Ref {
    const outline = outlineOf(shape)
    const entry = this.known.get(name) ?? { outline, ref: make() }
    if (entry.outline !== outline) {
      throw new Error(`Two different types are named ${name}: ${entry.outline} and ${outline}`)
    }
    this.known.set(name, entry)
    return entry.ref as Ref
  }
}

/** All that two declarations must share to be one type. */
function outlineOf(shape: Shape): string {
  const of = ({ shape, nullable }: Field): string => outlineOf(shape) + (nullable ? '' : '!')
  if (shape.kind === 'scalar') return shape.name
  if (shape.kind === 'list') return `[${of(shape.item)}]`
  const members =
    shape.kind === 'enum'
      ? shape.values
      : Object.entries(shape.fields).map(([name, field]) => `${name}: ${of(field)}`)
  return `${shape.name} { ${members.toSorted().join(', ')} }`
}

export function mapValues<From, To>(
  values: Readonly<Record<string, From>>,
  map: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, map(value, name)]))
}
