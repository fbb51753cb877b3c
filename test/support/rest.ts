import { Ajv2020 } from 'ajv/dist/2020.js'
import addFormats from 'ajv-formats'
import { expect } from 'vitest'
import { describeApi } from '../../src/api/rest/openapi/document.js'
import { features } from '../../src/features/index.js'
import { ApiError, type Client } from './client.js'

/** The published document lets replies gain fields. In this copy, a field that it does not declare is an error. */
const document = JSON.parse(JSON.stringify(describeApi(features)), (_, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value,
)
const ajv = addFormats(new Ajv2020({ strict: false, inlineRefs: false, code: { optimize: false } }))
ajv.addSchema(document, 'api')

/** Expects a value to fit the schema at this place in the OpenAPI document. */
export function expectDocumented(value: unknown, ...place: string[]) {
  const pointer = place.map((key) => encodeURIComponent(key.replaceAll('/', '~1'))).join('/')
  const validate = ajv.getSchema(`api#/${pointer}/schema`)
  expect(validate, `the document has ${place.join(' ')}`).toBeDefined()
  expect(validate(value) ? [] : validate.errors).toEqual([])
}

/** Sends a request such as `GET /v1/titles`, and holds its reply, field by field, to the OpenAPI document. */
export async function rest(client: Client, line: string, body?: object) {
  const [method, url] = line.split(' ')
  const headers = { 'content-type': 'application/json', ...client.headers }
  const response = await fetch(client.url + url, { method, headers, body: body && JSON.stringify(body) })
  const text = await response.text()
  const [type] = response.headers.get('content-type')?.split(';') ?? []
  const reply = type?.includes('json') ? JSON.parse(text) : text
  if (!response.ok) {
    expectDocumented(reply, 'components', 'responses', 'Refused', 'content', type)
    throw new ApiError(reply.code, reply.detail, reply.reason, reply.params)
  }
  const matches = (path: string) => new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(url)
  const [verb, status] = [method.toLowerCase(), String(response.status)]
  const path = Object.keys(document.paths).find((each) => matches(each) && verb in document.paths[each])
  expect(Object.keys(document.paths[path][verb].responses)).toContain(status)
  if (status !== '204') expectDocumented(reply, 'paths', path, verb, 'responses', status, 'content', type)
  return reply
}
