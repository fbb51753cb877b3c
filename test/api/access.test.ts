import { getNamedType, isLeafType } from 'graphql/index.js'
import { createClient } from 'graphql-ws'
import { describe, expect, it } from 'vitest'
import WebSocket from 'ws'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { titles } from '../../src/rules/titles/index.js'
import { ACTORS, OPERATIONS } from '../support/access/operations.js'
import { type Scene, stage } from '../support/access/scenes.js'
import { ApiError, type Client, refusal } from '../support/client.js'
import { rest, ROUTES } from '../support/rest.js'

const schema = buildSchema(titles)
const FIELDS = new Map(
  [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()].flatMap((type) =>
    Object.values(type.getFields()).map((field) => [field.name, { field, kind: type.name.toLowerCase() }]),
  ),
)
const { server, sceneFor, versions } = await stage()

function byGraphql(client: Client, name: string, input: object) {
  const { field, kind } = FIELDS.get(name)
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

/** The input's first fields fill the path, and the rest make the body. */
function byRest(client: Client, line: string, input: object) {
  const fields = Object.entries(input)
  const request = line.replace(' ', ' /v1').replace(/\{\w+\}/g, () => fields.shift()[1])
  return rest(client, request, line.startsWith('GET') ? undefined : Object.fromEntries(fields))
}

it('the table has every field of Query, Mutation and Subscription, and every route under /v1', () => {
  const tried = (column: number) => [...new Set(OPERATIONS.flatMap((row) => row[column] ?? []))].sort()
  expect(tried(0)).toEqual([...FIELDS.keys()].sort())
  expect(tried(1)).toEqual(ROUTES.map(({ method, path }) => `${method} ${path.slice(3)}`).sort())
})

describe.each([
  ['GraphQL', 0, byGraphql],
  ['REST', 1, byRest],
] as const)('%s', (_, column, send) => {
  const rows = OPERATIONS.filter((row) => row[column]).map((row) => [row[column], ...row.slice(2)])

  it.each(rows)('%s', async (name, setting, expected, inputOf = () => ({})) => {
    const changes = column === 0 ? FIELDS.get(name).kind === 'mutation' : !name.startsWith('GET')
    const outcomes = []
    for (const actor of ACTORS) {
      const scene: Scene = await sceneFor(setting, actor)
      const input = await inputOf(scene)
      const before = await versions()
      const outcome = await refusal(send(scene.client, name, input))
      outcomes.push(outcome)
      if (changes && outcome === 'accepted') scene.spoil()
      else expect(await versions(), `${actor} must change no game`).toEqual(before)
    }
    const byActor = (list) => Object.fromEntries(ACTORS.map((actor, index) => [actor, list[index]]))
    expect(byActor(outcomes)).toEqual(byActor(expected))
    expect(server.logged).toEqual([])
  })
})
