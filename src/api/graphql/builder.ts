import SchemaBuilder from '@pothos/core'
// This folder imports 'graphql/index.js': Vitest resolves plain 'graphql' to a second copy, with other classes.
import { Kind } from 'graphql/index.js'
import type { Budget } from '../../operations/budget.js'
import type { Caller } from '../../operations/caller.js'
import type { Services } from '../../operations/services.js'

export interface Context {
  readonly services: Services
  readonly budget: Budget
  /** The caller as if they had sent no token. */
  readonly anonymous: Caller
  /** Refuses a bad token. On a WebSocket each call checks it again, by default through the cache of tokens. */
  caller(options?: { cached: boolean }): Promise<Caller>
}

interface SchemaTypes {
  Context: Context
  DefaultFieldNullability: false
  Scalars: {
    Money: { Input: number; Output: number }
    Party: { Input: never; Output: number | string }
    DateTime: { Input: never; Output: Date }
  }
}

export type Builder = PothosSchemaTypes.SchemaBuilder<PothosSchemaTypes.ExtendDefaultTypes<SchemaTypes>>

/** A builder that has the root types and the scalars. */
export function newBuilder(): Builder {
  const builder = new SchemaBuilder<SchemaTypes>({ defaultFieldNullability: false })
  builder.queryType({ description: 'All that can be read.' })
  builder.mutationType({ description: 'All that can be done. A refused request changes nothing.' })
  builder.subscriptionType({ description: 'News, over WebSocket with the `graphql-transport-ws` protocol.' })
  builder.scalarType('Money', {
    description: 'A whole number within ±(2^53 − 1), written as a JSON number.',
    serialize: money,
    parseValue: money,
    parseLiteral: (node) => money(node.kind === Kind.INT ? Number(node.value) : null),
  })
  builder.scalarType('DateTime', {
    description: 'A moment in ISO 8601, in UTC.',
    serialize: (moment) => moment.toISOString(),
  })
  builder.scalarType('Party', {
    description: 'Who pays or is paid: a seat as a number, or as a string `bank` or the name of a pot.',
    serialize: (party) => party,
  })
  return builder
}

function money(value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value
  throw new TypeError('Money must be a whole number within ±(2^53 − 1).')
}
