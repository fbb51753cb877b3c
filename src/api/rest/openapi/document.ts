import { z } from 'zod'
import { type Route, type RouteGroup, statusOf } from '../route.js'
import { problem } from '../schemas/common.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { describeMessages } from './messages.js'
import { type JsonSchema, Schemas } from './schemas.js'

const INFO = {
  title: 'Makler',
  version: '1',
  description:
    'Read a game, pick one of the legal actions of your open decision, and send it back: one client plays every ' +
    'title. Expect enums, kinds, event types and the fields of replies to grow.',
  license: { name: 'MIT', identifier: 'MIT' },
}

/** By the word that comes before them in a path. */
const PATH_PARAMETERS: Readonly<Record<string, string>> = {
  games: "The game's id.",
  titles: 'The title, such as `RAT_RACE`.',
  invitations: 'The invite code.',
  users: "The user's id.",
  tokens: "The token's id.",
  webhooks: "The webhook's id.",
  deliveries: "The delivery's id.",
  channels: '`MAIL`, `DISCORD`, `SLACK` or `TELEGRAM`.',
  'as-of': 'The move, from 1.',
}

const header = (name: string, description: string): object => ({ name, in: 'header', description, schema: { type: 'string' } })
const shared = (kind: string, name: string): object => ({ $ref: `#/components/${kind}/${name}` })

/** The OpenAPI 3.1 document. */
export function describeApi(groups: readonly RouteGroup[], titleSchemas: TitleSchemas): object {
  const schemas = new Schemas()
  const paths: Record<string, Record<string, object>> = {}
  for (const { name, routes } of groups) {
    for (const route of routes) {
      paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(route, name, schemas) }
    }
  }
  const webhooks = describeMessages(titleSchemas, schemas)
  const content = { 'application/problem+json': { schema: schemas.of(problem, 'output') } }

  return {
    openapi: '3.1.0',
    info: INFO,
    servers: [{ url: '/', description: 'The server that this document came from.' }],
    tags: groups.map(({ name, description }) => ({ name, description })),
    paths,
    webhooks,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      parameters: {
        Language: header('Accept-Language', '`en` or `ru`.'),
        Known: header('If-None-Match', 'The ETag of the reply that you have.'),
      },
      responses: {
        Unchanged: { description: 'The reply that you have is still right.' },
        Refused: { description: 'The request was refused, and changed nothing.', content },
        Failed: { description: 'The server failed, or cannot serve this just now.', content },
      },
      schemas: schemas.components,
    },
  }
}

function operation(route: Route, tag: string, schemas: Schemas): object {
  const { operationId, summary, description, open, body, method } = route
  const reads = method === 'GET'
  return {
    operationId,
    summary,
    description,
    tags: [tag],
    security: open ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [
      ...parameters(route, schemas),
      shared('parameters', 'Language'),
      ...(reads ? [shared('parameters', 'Known')] : []),
    ],
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: schemas.of(body, 'input') } },
    },
    responses: {
      [statusOf(route)]: success(route, schemas),
      ...(reads && { 304: shared('responses', 'Unchanged') }),
      '4XX': shared('responses', 'Refused'),
      '5XX': shared('responses', 'Failed'),
    },
  }
}

function parameters({ path, query }: Route, schemas: Schemas): object[] {
  const inPath = [...path.matchAll(/([\w-]+)\/\{(\w+)\}/g)].map(([, before = '', name]) => ({
    name,
    in: 'path',
    required: true,
    description: PATH_PARAMETERS[before],
    schema: { type: name === 'seq' ? 'integer' : 'string' },
  }))
  // What a parameter is once it has been read from its text is its declaration's output.
  const { properties } = schemas.of(query ?? z.object({}), 'output') as { properties: Record<string, JsonSchema> }
  const inQuery = Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description,
    schema,
  }))
  return [...inPath, ...inQuery]
}

function success({ reply, method, download }: Route, schemas: Schemas): object {
  if (!reply) return { description: 'Done.' }
  const type = download === 'ledger.csv' ? 'text/csv' : 'application/json'
  const etag = { description: 'For `If-None-Match`.', schema: { type: 'string' } }
  return {
    description: reply.description,
    headers: method === 'GET' ? { ETag: etag } : undefined,
    content: { [type]: { schema: schemas.of(reply, 'output') } },
  }
}
