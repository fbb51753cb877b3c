import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { graphqlBreaks } from '../../scripts/compatibility/graphql.js'

const SCHEMA = readFileSync('openapi/schema.graphql', 'utf8').replace(/^ *"""[^]*?"""\n/gm, '')

/** The breaks found after an edit inside one definition of the real schema. */
function breaksAfter(definition: string, from: string | RegExp, to: string) {
  const edited = SCHEMA.replace(new RegExp(`^${definition} [^}]*}`, 'm'), (text) => text.replace(from, to))
  expect(edited === SCHEMA, 'the edit must change something').toBe(false)
  return graphqlBreaks(SCHEMA, edited)
}

describe('a change to the GraphQL schema', () => {
  it.each([
    ['removes a mutation', 'type Mutation', / resign\([^)]*\): Game!/, '', 'Mutation.resign was removed'],
    ['removes a field', 'type SignIn', 'token: String!', '', 'SignIn.token was removed'],
    [
      'removes an input field',
      'input RegisterInput',
      'invite: String',
      '',
      'RegisterInput.invite was removed',
    ],
    ['removes an enum value', 'enum MoveSource', 'TIMEOUT', '', 'TIMEOUT was removed'],
    ['removes an event type', 'type MovedEvent', /[^]*/, '', 'MovedEvent was removed'],
    ['adds a required input', 'input RegisterInput', '}', 'age: Int! }', 'required field age'],
    ['adds a required argument', 'type Query', 'game(', 'game(key: ID!, ', 'required arg key'],
    ['requires an input', 'input RegisterInput', 'password: String', '$&!', 'password changed type'],
    ['narrows an input', 'input BundleInput', 'Money', 'Int', 'cash changed type'],
    ['lets a field be null', 'type SignIn', 'String!', 'String', 'SignIn.token changed type'],
    ['changes a default', 'input BundleInput', '= 0', '= 1', 'cash changed its default from 0 to 1'],
    ['drops a default', 'input BundleInput', '= []', '', 'items changed its default from [] to none'],
  ])('is a break if it %s', (_, definition, from, to, reason) => {
    expect(breaksAfter(definition, from, to)).toEqual([expect.stringContaining(reason)])
  })

  it("is a break if it changes an argument's default", () => {
    const schema = (first: number) => `type Query { names(first: Int = ${first}): [String] }`
    expect(graphqlBreaks(schema(20), schema(10))).toEqual([expect.stringContaining('from 20 to 10')])
  })

  it.each([
    ['adds a field', 'type SignIn', '}', 'greeting: String! }'],
    ['adds an enum value', 'enum MoveSource', '}', 'ORACLE }'],
    [
      'adds an event type',
      'type MovedEvent',
      '}',
      '} type FlewEvent implements Event { text: String! type: String! }',
    ],
    ['adds an optional input', 'input RegisterInput', '}', 'age: Int, height: Int! = 170 }'],
    ['makes an input optional', 'input RegisterInput', 'String!', 'String'],
    ['deprecates a field', 'type SignIn', 'String!', '$& @deprecated'],
  ])('is none if it %s', (_, definition, from, to) => {
    expect(breaksAfter(definition, from, to)).toEqual([])
  })
})
