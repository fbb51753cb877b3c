import type { UnionRef } from '@pothos/core'
import { camelCase, upperSnake } from '../../../operations/spelling.js'
import type { Title } from '../../../rules/engine/title.js'
import type { Builder, SchemaTypes, Tagged } from '../builder.js'
import type { Registry } from './registry.js'
import { recordOf } from './shape.js'
import type { OptionFields } from './titles.js'

export interface LimitTypes {
  readonly OrderLimits: UnionRef<SchemaTypes, Tagged>
  /** An input field for each title's limits. */
  readonly byTitle: OptionFields['byTitle']
}

/** Each title's limits for standing orders, to read and to set. */
export function addLimitTypes(builder: Builder, registry: Registry, titles: readonly Title[]): LimitTypes {
  const inputs = titles.map(({ id, orders }) => {
    const description = `The limits for a game of ${upperSnake(id)}. They replace the earlier ones as a whole.`
    return [camelCase(id), { shape: recordOf(orders.limits), nullable: true, description }] as const
  })
  const OrderLimits = builder.unionType('OrderLimits', {
    description: "What the `LIMITS` preset may do, in the title's own type.",
    types: inputs.map(([, { shape }]) => registry.object(shape)) as never[],
  }) as LimitTypes['OrderLimits']
  return { OrderLimits, byTitle: registry.inputFields(Object.fromEntries(inputs)) }
}
