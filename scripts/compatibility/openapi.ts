// Written here because the libraries on npm either pass over webhooks or download a program of their own.
import { isDeepStrictEqual } from 'node:util'
import { type Document, type Header, type Message, type Operation, resolve, type Schema } from './document.js'
import { Comparison } from './json-schema.js'

/** What a client or a webhook receiver of the released document would trip over in the current one. */
export function openApiBreaks(released: Document, current: Document): string[] {
  const sent = new Comparison(released, current, 'sent')
  const received = new Comparison(released, current, 'received')
  const breaks = [
    ...routeBreaks(released, current, 'paths', sent, received),
    // It is the server that sends a webhook's request.
    ...routeBreaks(released, current, 'webhooks', received, sent),
    ...componentBreaks(released, current),
  ]
  return [...new Set(breaks)]
}

function* routeBreaks(
  released: Document,
  current: Document,
  section: 'paths' | 'webhooks',
  requests: Comparison,
  replies: Comparison,
): Generator<string> {
  for (const [route, methods] of Object.entries(released[section] ?? {})) {
    for (const [method, was] of Object.entries(methods)) {
      const place = section === 'paths' ? `${method.toUpperCase()} ${route}` : `webhook ${route}`
      const is = current[section]?.[route]?.[method]
      if (!is) {
        yield `${place} was removed.`
        continue
      }
      yield* operationBreaks(was, is, place)
      yield* requests.breaks(requestOf(released, was), requestOf(current, is), `${place} request`)
      yield* replies.breaks(repliesOf(released, was), repliesOf(current, is), `${place} reply`)
    }
  }
}

function* operationBreaks(was: Operation, is: Operation, place: string): Generator<string> {
  if (was.operationId !== is.operationId) yield `${place} is no longer called ${was.operationId}.`
  for (const way of waysIn(was)) {
    if (!waysIn(is).some((kept) => isDeepStrictEqual(kept, way) || isDeepStrictEqual(kept, {})))
      yield `${place} asks for other credentials.`
  }
}

/** Generated clients name their types after these. */
function* componentBreaks({ components: was }: Document, { components: is }: Document): Generator<string> {
  for (const name of Object.keys(was.schemas)) if (!is.schemas[name]) yield `The schema ${name} was removed.`
  for (const [name, scheme] of Object.entries(was.securitySchemes)) {
    const kept = is.securitySchemes[name]
    if (['type', 'scheme', 'in', 'name'].some((key) => scheme[key] !== kept?.[key]))
      yield `The security scheme ${name} was changed.`
  }
}

const waysIn = ({ security }: Operation): object[] => (security?.length ? security : [{}])

// A request and its replies are each put as one object's schema, so that the rules for fields serve for
// parameters, headers, statuses and media types too.

function requestOf(document: Document, { parameters = [], requestBody }: Operation): Schema {
  const fields = parameters
    .map((parameter) => resolve(document, parameter))
    .map((parameter): Field => [`${parameter.in}.${parameter.name}`, parameter])
  if (!requestBody) return objectOf(fields)
  const body = resolve(document, requestBody)
  return objectOf([...fields, ['body', { required: body.required, schema: objectOf(contentOf(body)) }]])
}

function repliesOf(document: Document, { responses }: Operation): Schema {
  return objectOf(
    Object.entries(responses).map(([status, response]) => {
      const reply = resolve(document, response)
      const headers = Object.entries(reply.headers ?? {}).map(([name, header]): Field => [
        `header.${name}`,
        resolve(document, header),
      ])
      return [status, { schema: objectOf([...headers, ...contentOf(reply)]) }]
    }),
  )
}

type Field = [name: string, Header]

function contentOf({ content = {} }: Message): Field[] {
  return Object.entries(content).map(([mediaType, { schema = {} }]) => [mediaType, { schema }])
}

function objectOf(fields: Field[]): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(([name, { schema }]) => [name, schema])),
    required: fields.filter(([, { required }]) => required).map(([name]) => name),
  }
}
