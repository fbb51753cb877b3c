import { getNamedType, isObjectType, isRequiredArgument } from 'graphql/index.js'
import { routesOf } from '../../../src/api/rest/route.js'
import { features } from '../../../src/features/index.js'
import type { Client } from '../client.js'
import { callOf, documentOf, fieldsOf, noteFields, schema } from './selection.js'

/** What to read about, by the word that comes before it in a path: `{ games: id, 'as-of': 3 }`. */
export type Subjects = Record<string, string | number>

/** The subject that a field's required argument takes. A field that has one and is not here is never read. */
const SUBJECT_OF_FIELD = {
  game: 'games',
  asOf: 'as-of',
  deal: 'deals',
  league: 'leagues',
  user: 'name',
  userById: 'users',
  title: 'titles',
  leaderboard: 'titles',
  invitation: 'invitations',
  leagueInvitation: 'league-invitations',
  offeredSeat: 'seat-offers',
  webhook: 'webhooks',
  authorizationRequest: 'query',
}

export const ROUTES = routesOf(features)

interface Reading {
  name: string
  needs: string[]
  /** Gives the reply, and adds what it answered. */
  read(reader: Client, subjects: Subjects, answered: Set<string>): Promise<unknown>
}

const needsArgument = ({ args }) => args.some(isRequiredArgument)

/** A query for a field of Query, and one more for each field right under it that needs an argument. */
function queriesOf(root): Reading[] {
  const type = getNamedType(root.type)
  const outer = callOf(root)
  const nested = (isObjectType(type) ? fieldsOf(type).filter(needsArgument) : []).map((field) => {
    const inner = callOf(field)
    const { text } = callOf(root, outer.args, `__typename ${inner.text}`)
    return query([root, field], { args: [...outer.args, ...inner.args], text })
  })
  return [query([root], outer), ...nested]
}

function query(path, call): Reading {
  const needs = path.filter(needsArgument).map(({ name }) => SUBJECT_OF_FIELD[name])
  const text = documentOf('query', call)
  return {
    name: path.map(({ name }) => name).join('.'),
    needs,
    async read(reader, subjects, answered) {
      const variables = Object.fromEntries(call.args.map(({ name }, at) => [name, subjects[needs[at]]]))
      const reply = await (await reader.post(JSON.stringify({ query: text, variables }))).json()
      if (!reply.errors) noteFields({ __typename: 'Query', ...reply.data }, answered)
      return reply
    },
  }
}

function route({ path, query, operation }): Reading {
  const PARAMETER = /([\w-]+)\/\{\w+\}/g
  const required = Object.keys(query).filter((name) => !query[name].safeParse(undefined).success)
  return {
    name: `GET ${path}`,
    needs: [...[...path.matchAll(PARAMETER)].map(([, word]) => word), ...required],
    async read(reader, subjects, answered) {
      const search = new URLSearchParams(required.map((name) => [name, subjects[name]]))
      const filled = path.replace(PARAMETER, (_, word) => `${word}/${subjects[word]}`)
      const response = await reader.get(`${filled}?${search}`)
      if (response.ok) answered.add(operation.name)
      return replyOf(response)
    },
  }
}

export async function replyOf(response: Response) {
  const isJson = response.headers.get('content-type')?.includes('json')
  return { status: response.status, body: await (isJson ? response.json() : response.text()) }
}

const READINGS = [
  ...fieldsOf(schema.getQueryType()).flatMap(queriesOf),
  ...ROUTES.filter(({ method }) => method === 'GET').map(route),
]

/** Every query and GET route that needs no other subjects than these. */
export function readingsAbout(subjects: Subjects) {
  return READINGS.filter(({ needs }) => needs.every((need) => need in subjects))
}
