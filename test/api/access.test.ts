import { getNamedType, isLeafType } from 'graphql/index.js'
import { createClient } from 'graphql-ws'
import { describe, expect, it } from 'vitest'
import WebSocket from 'ws'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { routesOf } from '../../src/api/rest/route.js'
import { fieldsOf } from '../../src/api/shape.js'
import { gameShape } from '../../src/features/games/views/game.js'
import { features } from '../../src/features/index.js'
import { operationsOf } from '../../src/operations/feature.js'
import { ACTORS, EXACT, expectationOf } from '../support/access/operations.js'
import { type Scene, stage } from '../support/access/scenes.js'
import { ApiError, type Client, refusal } from '../support/client.js'
import { rest } from '../support/rest.js'

const schema = buildSchema(features)
const FIELDS = new Map(
  [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((type) =>
    Object.values(type.getFields()).map((field) => [`${type.name.toLowerCase()} ${field.name}`, field]),
  ),
)
const OPERATIONS = operationsOf(features)
const { server, sceneFor, versions } = await stage()

const fieldNameOf = ({ name, graphql }) => graphql?.name ?? name
const keyOf = (operation) => `${operation.kind} ${fieldNameOf(operation)}`

function byGraphql(client: Client, operation, input: object) {
  const name = fieldNameOf(operation)
  const { kind } = operation
  const field = FIELDS.get(keyOf(operation))
  const args = field.args.filter((arg) => arg.name === 'input' || arg.name in input)
  const listed = (each) => (args.length > 0 ? `(${args.map(each).join()})` : '')
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }'
  const call = `${name}${listed(({ name }) => `${name}: $${name}`)} ${selection}`
  const query = `${kind}${listed(({ name, type }) => `$${name}: ${type}`)} { ${call} }`
  const variables = { ...input, input }
  return kind === 'subscription' ? firstItem(client, query, variables) : client.ask(query, variables)
}

async function firstItem({ url, headers }: Client, query: string, variables) {
  const address = `${url.replace('http', 'ws')}/graphql`
  const socket = createClient({ url: address, webSocketImpl: WebSocket, connectionParams: headers })
  try {
    const first = socket.iterate({ query, variables }).next()
    const { errors } = await first.then(
      ({ value }) => value,
      (errors) => ({ errors }),
    )
    if (errors) throw new ApiError(errors[0].extensions.code, errors[0].message)
  } finally {
    await socket.dispose()
  }
}

function byRest(client: Client, { route, input: declared }, input: object) {
  const others = { ...input }
  const request = route
    .replace(' ', ' /v1')
    .replace(/\{(\w+)\}/g, (_, name) => (delete others[name], input[name]))
  if (!route.startsWith('GET')) return rest(client, request, others)
  const query = Object.entries<string>(others).filter(([name]) => name in declared)
  return rest(client, `${request}?${new URLSearchParams(query)}`)
}

/** Some value for each field that must be given, with the scene's game where a game is meant. */
function inputFor({ input, parent, output }, { gameId }: Scene) {
  const isAboutGame = (name) =>
    name === 'gameId' || (name === 'id' && (parent?.output ?? output) === gameShape)
  const sample = (fields) =>
    Object.fromEntries(
      Object.entries(fields)
        .filter(([, { nullable, defaultValue }]) => !nullable && defaultValue === undefined)
        .map(([name, { shape }]) => [name, isAboutGame(name) ? gameId : valueOf(shape)]),
    )
  const valueOf = (shape) => {
    if (shape.kind === 'object') return sample(shape.fields)
    if (shape.kind === 'list') return [valueOf(shape.item.shape)]
    if (shape.kind === 'enum') return shape.schema.options[0].toUpperCase()
    return { Int: 1, Money: 1, Float: 1, Boolean: true }[shape.name] ?? 'sample'
  }
  return sample(fieldsOf({ ...parent?.input, ...input }))
}

const ROOT_FIELDS = OPERATIONS.filter(({ parent, graphql }) => !parent && graphql !== false)

it('every field of Query, Mutation and Subscription is tried, and every exact row names an operation', () => {
  expect(ROOT_FIELDS.map(keyOf).sort()).toEqual([...FIELDS.keys()].sort())
  expect(OPERATIONS.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(EXACT)))
})

describe.each([
  ['GraphQL', ROOT_FIELDS, byGraphql],
  ['REST', routesOf(features).map(({ operation }) => operation), byRest],
] as const)('%s', (_, operations, send) => {
  it.each(operations)('$name', async (operation) => {
    const [setting, expected, inputOf = () => ({})] = expectationOf(operation)
    const changes = operation.kind === 'mutation'
    const outcomes = []
    for (const actor of ACTORS) {
      const scene: Scene = await sceneFor(setting, actor)
      const input = { ...inputFor(operation, scene), ...(await inputOf(scene)) }
      const before = await versions()
      const outcome = await refusal(send(scene.client, operation, input))
      outcomes.push(outcome)
      if (changes && outcome === 'accepted') scene.spoil()
      else expect(await versions(), `${actor} must change no game`).toEqual(before)
    }
    const byActor = (list) => Object.fromEntries(ACTORS.map((actor, index) => [actor, list[index]]))
    expect(byActor(outcomes)).toEqual(byActor(expected))
    expect(server.logged).toEqual([])
  })
})
