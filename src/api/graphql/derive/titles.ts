import type { InputFieldMap } from '@pothos/core'
import { z } from 'zod'
import { camelCase, upperSnake } from '../../../operations/spelling.js'
import { lengthOptions } from '../../../rules/engine/length.js'
import type { Title } from '../../../rules/engine/title.js'
import { turnFields } from '../../../rules/engine/view.js'
import type { Builder, SchemaTypes, Tagged } from '../builder.js'
import { mapValues, type Registry } from './registry.js'
import { fieldsOf, recordOf } from './shape.js'

type InputFields = (t: PothosSchemaTypes.InputFieldBuilder<SchemaTypes, 'InputObject'>) => InputFieldMap

/** The input fields through which options are given. */
export interface OptionFields {
  /** `circles` and `circle`, which every title has. */
  readonly common: InputFields
  /** A field for each title that has others. */
  readonly byTitle: InputFields
}

const COMMON_OPTIONS = fieldsOf(lengthOptions())

/** `GameOptions` and `GameState`, with a type behind each for every title. */
export function addTitlesOwnTypes(
  builder: Builder,
  registry: Registry,
  titles: readonly Title[],
): OptionFields {
  builder.interfaceType('GameOptions', {
    description: 'What was chosen when a game was created. Each title adds fields of its own.',
    fields: registry.outputFields(COMMON_OPTIONS),
  })
  builder.interfaceType('GameState', {
    description: 'What is on the table, as far as the reader may see. Each title adds fields of its own.',
    fields: registry.outputFields(fieldsOf(turnFields)),
  })
  for (const title of titles) {
    registry.object(recordOf(title.options), 'GameOptions')
    registry.object(recordOf(title.viewSchema), 'GameState')
  }

  // The defaults of the common options differ by title, so here they have none.
  const common = mapValues(COMMON_OPTIONS, (field) => ({ ...field, nullable: true, defaultValue: null }))
  const byTitle = titles.flatMap((title) => {
    const record = recordOf(title.options)
    const own = Object.entries(record.fields).filter(([name]) => !(name in COMMON_OPTIONS))
    const shape = { ...record, fields: Object.fromEntries(own) }
    const description = `The options of ${upperSnake(title.id)}.`
    return own.length > 0 ? [[camelCase(title.id), { shape, nullable: true, description }] as const] : []
  })
  return { common: registry.inputFields(common), byTitle: registry.inputFields(Object.fromEntries(byTitle)) }
}

/** One title's options, gathered from an input that has the `OptionFields`. */
export function optionsFor(titleId: string, input: Readonly<Record<string, unknown>>): object {
  const common = Object.keys(COMMON_OPTIONS).map((name) => [name, input[name] ?? undefined] as const)
  return { ...Object.fromEntries(common), ...(input[camelCase(titleId)] as object | null) }
}

/** Names a value's type after its declaration, so that an interface can be resolved. */
export function tagged(declaration: z.ZodType, value: object): Tagged {
  return { ...value, __typename: z.globalRegistry.get(declaration)?.title ?? '' }
}
