import { pascalCase } from '../../../operations/spelling.js'
import { eventKindsOf } from '../../../rules/engine/evolve.js'
import type { Title } from '../../../rules/engine/title.js'
import type { EventView } from '../../../features/games/views/move.js'
import type { Builder } from '../builder.js'
import { mapValues, type Registry } from './registry.js'
import { fieldsOf } from './shape.js'

/** `Event`, and a type behind it for every kind of event of every title. */
export function addEventTypes(builder: Builder, registry: Registry, titles: readonly Title[]): void {
  builder.interfaceType('Event', {
    description: 'Something that happened. Expect new types.',
    resolveType: ({ fields }) => typeName(fields.type),
    fields: (t) => ({
      type: t.string({
        description: 'As in an export: `rolled`, `paid`.',
        resolve: ({ fields }) => fields.type,
      }),
      text: t.string({
        description: "What happened, in the reader's language.",
        resolve: ({ text }) => text(),
      }),
    }),
  })

  for (const { type, description, fields, secrets } of titles.flatMap((title) => eventKindsOf(title))) {
    const hidden = mapValues(fieldsOf(secrets), (field) => ({
      ...field,
      nullable: true,
      description: field.description && `${field.description} Null while it is a secret from the reader.`,
    }))
    registry.object(
      { kind: 'record', name: typeName(type), description, fields: { ...fieldsOf(fields), ...hidden } },
      'Event',
      (event: EventView) => event.fields,
    )
  }
}

function typeName(type: string): string {
  return `${pascalCase(type)}Event`
}
