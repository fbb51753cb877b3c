import type { GraphQLSchema } from 'graphql/index.js'
import { z } from 'zod'
import { type Caller, requireAccess } from '../../operations/caller.js'
import { type Feature, type NamedOperation, operationsOf } from '../../operations/feature.js'
import { flag, object } from '../../operations/fields.js'
import { parseInput } from '../../operations/input.js'
import { pascalCase } from '../../operations/spelling.js'
import { required } from '../../rules/engine/state.js'
import { fieldOf, fieldsOf, mapValues } from '../shape.js'
import { type Builder, type Context, newBuilder } from './builder.js'
import { type FieldBuilder, Types } from './types.js'
import { whileSignedIn } from './while-signed-in.js'

type Args = Record<string, unknown>
type Resolver = (parent: unknown, args: Args, context: Context) => unknown

/** Makes a field of each operation, and the types that it needs. */
export function buildSchema(features: readonly Feature[]): GraphQLSchema {
  const builder = newBuilder()
  const types = new Types(builder)
  for (const operation of operationsOf(features)) {
    if (operation.graphql !== false) addField(builder, types, operation, operation.graphql)
  }
  return builder.toSchema()
}

function addField(
  builder: Builder,
  types: Types,
  operation: NamedOperation,
  { name = operation.name, nullable }: { name?: string; nullable?: true } = {},
): void {
  const { kind, parent, input, output, description } = operation
  const takesInputObject = kind === 'mutation' && Object.keys(input).length > 0
  const declared = takesInputObject
    ? { input: object(pascalCase(name), `What \`${name}\` takes.`, input) }
    : input
  const args = mapValues(fieldsOf(declared), (field) => types.input(field))
  const resolve = resolverOf(operation, takesInputObject)
  const options = {
    ...types.output(fieldOf(output ?? flag('Always true.'))),
    ...(nullable && { nullable }),
    description: output ? description : `${description} Always true.`,
    ...(kind === 'subscription'
      ? { subscribe: guarded(resolve), resolve: (item: unknown) => item }
      : { resolve: kind === 'mutation' ? paced(resolve) : resolve }),
  }
  const field = (t: FieldBuilder & { arg(options: never): unknown }): never =>
    t.field({ ...options, args: mapValues(args, (arg) => t.arg(arg as never)) } as never) as never
  if (!parent) return builder[`${kind}Field`](name, field)
  const owner = types.outputType(fieldOf(required(parent.output, "parent's output")).shape)
  builder.objectField(owner as never, name, field)
}

function paced(resolve: Resolver): Resolver {
  return async (parent, args, context) => {
    await context.anonymous.budget?.paceMutation()
    return resolve(parent, args, context)
  }
}

function resolverOf(operation: NamedOperation, takesInputObject: boolean): Resolver {
  const { scope, input, output, run } = operation
  const schema = z.object(input)
  const runAs = (caller: Caller, ...[parent, args, { services }]: Parameters<Resolver>): unknown => {
    const call = { caller, user: requireAccess(operation, caller), ...services }
    const result = run(call, parseInput(schema, takesInputObject ? args.input : args), parent)
    return output ? result : Promise.resolve(result).then(() => true)
  }
  if (scope === 'NONE') return (parent, args, context) => runAs(context.anonymous, parent, args, context)
  return async (parent, args, context) => runAs(await context.caller(), parent, args, context)
}

function guarded(subscribe: Resolver): Resolver {
  return async (parent, args, context) =>
    whileSignedIn((await subscribe(parent, args, context)) as AsyncIterable<unknown>, context)
}
