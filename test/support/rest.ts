import { expect } from 'vitest'
import { statusOf } from '../../src/api/rest/route.js'
import { routeGroups } from '../../src/api/rest/routes.js'
import { problem } from '../../src/api/rest/schemas/common.js'
import { titleSchemas } from '../../src/api/rest/schemas/titles.js'
import { titles } from '../../src/rules/titles/index.js'
import { ApiError, type Client } from './client.js'

export const SCHEMAS = titleSchemas(titles)
export const ROUTES = routeGroups(SCHEMAS).flatMap(({ routes }) => routes)

/** Sends a request such as `GET /v1/titles`, and holds its reply, field by field, to what the route declares. */
export async function rest(client: Client, line: string, body?: object) {
  const [method, url] = line.split(' ')
  const headers = { 'content-type': 'application/json', ...client.headers }
  const response = await fetch(client.url + url, { method, headers, body: body && JSON.stringify(body) })
  const text = await response.text()
  const type = response.headers.get('content-type') ?? ''
  if (!response.ok) {
    expect(type).toContain('application/problem+json')
    const { code, detail } = problem.parse(JSON.parse(text))
    throw new ApiError(code, detail)
  }
  const route = ROUTES.find(
    (each) =>
      each.method === method && new RegExp(`^${each.path.replace(/\{\w+\}/g, '[^/]+')}(\\?|$)`).test(url),
  )
  expect(response.status).toBe(statusOf(route))
  const reply = type.includes('json') ? JSON.parse(text) : text
  route.reply?.parse(reply)
  return reply
}
