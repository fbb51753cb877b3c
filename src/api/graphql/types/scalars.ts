import { Kind } from 'graphql'
import type { Builder } from '../builder.js'

export function addScalars(builder: Builder): void {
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
}

function money(value: unknown): number {
  if (typeof value === 'number' && Number.isSafeInteger(value)) return value
  throw new TypeError('Money must be a whole number within ±(2^53 − 1).')
}
