import type { InputFieldMap, ObjectRef } from '@pothos/core'
import type { Caller } from '../../operations/caller.js'
import { pascalCase } from '../../operations/spelling.js'
import type { Courier } from '../../features/notifications/courier.js'
import type { Builder, SchemaTypes } from './builder.js'

export type InputFields = PothosSchemaTypes.InputFieldBuilder<SchemaTypes, 'InputObject'>

interface Mutation<Result> {
  readonly description: string
  readonly type: ObjectRef<SchemaTypes, Result>
  readonly input: (t: InputFields) => InputFieldMap
  readonly perform: (courier: Courier, caller: Caller, input: unknown) => Promise<Result>
}

/** A mutation over one of the courier's use cases, with an input type named after it. */
export function courierMutation<Result>(
  builder: Builder,
  name: string,
  { description, type, input, perform }: Mutation<Result>,
): void {
  const Input = builder.inputType(`${pascalCase(name)}Input`, {
    description: `What \`${name}\` takes.`,
    fields: input,
  })
  const result: ObjectRef<SchemaTypes, unknown> = type
  builder.mutationField(name, (t) =>
    t.field({
      type: result,
      description,
      args: { input: t.arg({ type: Input, required: true, description: 'The particulars.' }) },
      resolve: async (_, args, context) => perform(context.courier, await context.caller(), args.input),
    }),
  )
}
