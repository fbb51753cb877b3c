// Plain 'graphql' would give Vitest the ES build, whose classes are not those of the schema.
import { type GraphQLNamedType, isSpecifiedScalarType, printType, validateSchema } from 'graphql/index.js'
import { describe, expect, it } from 'vitest'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { defineEvent } from '../../src/rules/engine/event.js'
import { list, money, oneOf, record, whole } from '../../src/rules/engine/fields.js'
import { commonOptions } from '../../src/rules/engine/common-options.js'
import { turnFields } from '../../src/rules/engine/view.js'
import { optionFields } from '../../src/features/games/inputs.js'
import { eventShape } from '../../src/features/games/views/move.js'
import { features } from '../../src/features/index.js'
import { object } from '../../src/operations/fields.js'
import { defineOperation } from '../../src/operations/operation.js'
import { manager } from '../support/variants.js'

const schema = buildSchema(features)

function signature(type: GraphQLNamedType) {
  return printType(type)
    .replace(/"""[^]*?"""/g, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** A schema with Manager and a second title, made of Manager's parts and these. */
function withSecond(changes: object) {
  const options = record('SecondOptions', 'Options.', commonOptions())
  const viewSchema = record('SecondState', 'A view.', turnFields)
  const second = { ...manager, id: 'rat-race', options, viewSchema, ...changes }
  const titles = [manager, second]
  const types = { managerState: manager.viewSchema, secondState: second.viewSchema, options: second.options }
  const createGame = defineOperation({
    description: 'Uses the types of both titles.',
    scope: 'NONE',
    kind: 'mutation',
    input: optionFields(titles),
    output: object('Both', 'Types.', { ...types, event: eventShape(titles) }),
    run: () => null,
  })
  const both = buildSchema([{ operations: { Test: [{ createGame }] } }])
  return (name: string) => both.getType(name)
}

const event = (type: string, fields, secrets = {}) =>
  defineEvent({ type, description: 'An event.', fields, secrets, text: () => ({ ru: '', en: '' }) })

describe('the schema', () => {
  it('is valid', () => expect(validateSchema(schema)).toEqual([]))

  it('describes every type, field, argument and enum value', () => {
    const bare = Object.values(schema.getTypeMap())
      .filter((type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type))
      .flatMap((type) => {
        const members = 'getValues' in type ? type.getValues() : Object.values(type.getFields?.() ?? {})
        const parts = [type, ...members, ...members.flatMap((member) => member.args ?? [])]
        return parts.filter(({ description }) => !description).map(({ name }) => `${type.name}.${name}`)
      })
    expect(bare).toEqual([])
  })

  it.each([
    'enum TitleId { BUSINESS BUSINESSMAN COSMOS EMPIRE MANAGER RAT_RACE }',
    'input PlayInput { action: ActionInput! decisionId: ID! gameId: ID! }',
    'input ActionInput { amount: Money kind: String! offer: OfferInput target: String }',
    'input OfferInput { give: BundleInput! take: BundleInput! to: Int! }',
    'input BundleInput { cash: Money! = 0 items: [String!]! = [] }',
    'input ManagerOptionsInput { auction: AuctionKind! = SEALED edition: ManagerEdition! = LENINGRAD }',
    'interface Event { text: String! type: String! }',
    'type RolledEvent implements Event { dice: [Int!]! seat: Int! text: String! type: String! }',
  ])('keeps %s', (declared) => expect(signature(schema.getType(declared.split(' ')[1]))).toBe(declared))
})

describe("a title's own types", () => {
  it('get an input named after the title, with enum values in capitals', () => {
    const goal = oneOf('Goal', 'A goal.', ['outerRing', 'dream']).default('outerRing').describe('How to win.')
    const type = withSecond({ options: record('SecondOptions', 'Options.', { ...commonOptions(), goal }) })
    expect(signature(type('CreateGameInput'))).toContain('ratRace: SecondOptionsInput')
    expect(signature(type('SecondOptionsInput'))).toBe(
      'input SecondOptionsInput { goal: Goal! = OUTER_RING }',
    )
    expect(type('Goal').description).toBe('A goal.')
    expect(type('SecondOptions').getFields().goal.description).toBe('How to win.')
  })

  it('get no input if the title has only the common options', () => {
    expect(signature(withSecond({})('CreateGameInput'))).not.toContain('ratRace')
  })

  it('keep lists, nulls and money, and make secrets nullable', () => {
    const grid = list(list(whole('A cell.').nullable(), 'A row.'), 'Rows.')
    const type = withSecond({ events: [event('dealt', { grid }, { sum: money('A sum.') })] })
    expect(signature(type('DealtEvent'))).toContain('{ grid: [[Int]!]! sum: Money text')
  })

  it('cannot give one name to two different records or events', () => {
    const auction = record('Auction', 'Another auction.', { lot: whole('A lot.') })
    const viewSchema = record('SecondState', 'A view.', { ...turnFields, auction })
    expect(() => withSecond({ viewSchema })).toThrow('Two different types are named Auction')
    expect(() => withSecond({ events: [event('paid', { sum: money('A sum.') })] })).toThrow('named PaidEvent')
  })
})
