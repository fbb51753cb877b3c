import type { z } from 'zod'
import type { Feature } from '../../../operations/feature.js'
import { fieldOf, type Shape } from '../../shape.js'
import { takesIdempotencyKey } from '../idempotency-key.js'
import { problemShape } from '../problem.js'
import { type Route, routesOf } from '../route.js'
import { describeMessages } from './messages.js'
import { Schemas } from './schemas.js'

const INFO = {
  title: 'Makler',
  version: '1',
  description:
    'Read a game, pick one of the legal actions of your open decision, and send it back: one client plays every ' +
    'title. Expect enums, kinds, event types and the fields of replies to grow.',
  license: { name: 'MIT', identifier: 'MIT' },
}

/** Generated clients name their arguments after a path's parameters, and these were all released as `id`. */
const PUBLISHED_AS_ID = /^(\w+Id|title|code)$/

/** A path may name `id` only once, so its later parameters keep their own names. */
const publishedName = (parameter: string, path: string): string =>
  path.indexOf('{') === path.indexOf(`{${parameter}}`) ? parameter.replace(PUBLISHED_AS_ID, 'id') : parameter

const header = (name: string, description: string): object => ({ name, in: 'header', description, schema: { type: 'string' } })
const shared = (kind: string, name: string): object => ({ $ref: `#/components/${kind}/${name}` })

/** The OpenAPI 3.1 document. */
export function describeApi(features: readonly Feature[]): object {
  const schemas = new Schemas()
  const paths: Record<string, Record<string, object>> = {}
  for (const route of routesOf(features)) {
    const path = route.path.replace(/(?<=\{)\w+/g, (name) => publishedName(name, route.path))
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(route, schemas) }
  }
  const webhooks = describeMessages(schemas)
  const content = { 'application/problem+json': { schema: schemas.of(problemShape(), 'output') } }

  return {
    openapi: '3.1.0',
    info: INFO,
    servers: [{ url: '/', description: 'The server that this document came from.' }],
    tags: features.flatMap(({ tags = {} }) => Object.entries(tags)).map(([name, description]) => ({ name, description })),
    paths,
    webhooks,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      parameters: {
        Language: header('Accept-Language', '`en` or `ru`.'),
        Known: header('If-None-Match', 'The ETag of the reply that you have.'),
        IdempotencyKey: header('Idempotency-Key', 'The same as `idempotencyKey` in the body.'),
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

function describeRoute(route: Route, schemas: Schemas): object {
  const { operation, method, params, query, body, status } = route
  const [summary, description] = operation.description.split(/(?<=^[^.]*)\.(?: |$)/)
  const isOpen = [operation, operation.parent ?? operation].every(({ scope }) => scope === 'NONE' || scope === 'OPTIONAL')
  const reads = method === 'GET'
  const parameter = (name: string, field: z.core.$ZodType): object => {
    const { shape, description } = fieldOf(field, 'rest')
    return { name, description, schema: typeInText(shape, schemas) }
  }
  return {
    operationId: operation.rest?.operationId ?? operation.name,
    summary,
    description: description || undefined,
    tags: [operation.tag],
    security: isOpen ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [
      ...Object.entries(params).map(([name, field]) => ({ in: 'path', required: true, ...parameter(publishedName(name, route.path), field) })),
      ...Object.entries(query).map(([name, field]) => ({ in: 'query', ...parameter(name, field) })),
      shared('parameters', 'Language'),
      ...(reads ? [shared('parameters', 'Known')] : []),
      ...(takesIdempotencyKey(route) ? [shared('parameters', 'IdempotencyKey')] : []),
    ],
    requestBody: body && {
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: schemas.of(body, 'input') } },
    },
    responses: {
      [status]: describeSuccess(route, schemas),
      ...(reads && { 304: shared('responses', 'Unchanged') }),
      '4XX': shared('responses', 'Refused'),
      '5XX': shared('responses', 'Failed'),
    },
  }
}

/** The type of a parameter. Its bounds are in its description. */
function typeInText(shape: Shape, schemas: Schemas): object {
  if (shape.kind === 'list') return { type: 'array', items: typeInText(shape.item.shape, schemas) }
  if (shape.kind === 'enum') return schemas.of(shape.schema, 'input')
  return { type: { Int: 'integer', Boolean: 'boolean' }[shape.name] ?? 'string' }
}

function describeSuccess({ operation: { output, rest }, method }: Route, schemas: Schemas): object {
  if (!output) return { description: 'Done.' }
  const etag = { description: 'For `If-None-Match`.', schema: { type: 'string' } }
  return {
    description: output.description ?? 'The result.',
    headers: method === 'GET' ? { ETag: etag } : undefined,
    content: { [rest?.download?.type ?? 'application/json']: { schema: schemas.of(output, 'output') } },
  }
}
