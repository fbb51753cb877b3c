import { readdirSync, readFileSync } from 'node:fs'
import { getIntrospectionQuery, parse, printSchema, validate } from 'graphql/index.js'
import { auditServer } from 'graphql-http'
import { createClient } from 'graphql-ws'
import { describe, expect, it, onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { checkLimits } from '../../src/api/graphql/limits.js'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { features } from '../../src/features/index.js'
import { refusal } from '../support/client.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const { nobody, url } = server
const schema = buildSchema(features)

const times = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => part(index)).join(' ')

describe('GraphQL over HTTP', () => {
  it('passes all 61 audits of graphql-http', async () => {
    const results = await auditServer({ url: `${url}/graphql` })
    expect(
      results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
    ).toEqual([])
    expect(results).toHaveLength(61)
  })

  it('changes nothing on GET', async () => {
    const mutation = 'mutation { register(input: { name: "Prefetched" }) { token } }'
    const response = await nobody.get(`/graphql?query=${encodeURIComponent(mutation)}`)
    expect([response.status, response.headers.get('allow')]).toEqual([405, 'POST'])
    expect(await refusal(server.register('Prefetched'))).toBe('accepted')
  })

  it('lets a page of another origin send a token and read a refusal', async () => {
    const origin = { origin: 'https://client.test' }
    const asking = {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    }
    const { status, headers } = await fetch(`${url}/graphql`, {
      method: 'OPTIONS',
      headers: { ...origin, ...asking },
    })
    expect([status, headers.get('access-control-allow-headers')]).toEqual([204, 'authorization'])
    expect((await nobody.at(url, origin).post('{')).headers.get('access-control-allow-origin')).toBe('*')
  })

  it('has its schema in openapi/schema.graphql (`npm run schema` writes it)', () => {
    expect(readFileSync('openapi/schema.graphql', 'utf8')).toBe(`${printSchema(schema)}\n`)
  })
})

describe('GraphiQL', () => {
  it('greets a browser at /graphql, with files of our own', async () => {
    const page = await nobody.at(url, { accept: 'text/html' }).get('/graphql')
    const links = [...(await page.text()).matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(
      ([, link]) => link,
    )
    expect(links).toEqual(['main.css', 'main.js'])
    for (const link of links)
      expect((await fetch(new URL(link, page.url), { method: 'HEAD' })).status).toBe(200)
  })

  it.each(readdirSync('src/web/graphiql/examples'))('has a valid example in %s', (name) => {
    const document = parse(readFileSync(`src/web/graphiql/examples/${name}`, 'utf8'))
    expect(validate(schema, document)).toEqual([])
    expect(() => checkLimits(schema, document)).not.toThrow()
  })

  it('can read the schema', async () => {
    const query = getIntrospectionQuery({ specifiedByUrl: true, inputValueDeprecation: true })
    expect((await nobody.ask(query)).queryType.name).toBe('Query')
  })
})

describe('a query', () => {
  const nested = (depth: number) =>
    `{ __schema { queryType { ${'ofType { '.repeat(depth - 3)} name ${'}'.repeat(depth)}`
  const aliased = (count: number) => `{ ${times(count, (index) => `a${index}: me { id }`)} }`

  it('may go up to the limits', async () => {
    for (const query of [nested(20), aliased(100)]) expect(await refusal(nobody.ask(query))).toBe('accepted')
  })

  it.each([
    ['too deep', nested(21), 'at most 20 levels'],
    ['with too many aliases', aliased(101), 'at most 100 aliases'],
    ['with too many tokens', `{ ${'a '.repeat(20_000)} }`, 'too large'],
    ['too deep to parse', `{ me(a: ${'['.repeat(19_000)}`, 'too large'],
    ['with one name everywhere', `{ ${times(6, () => `me { ${'id '.repeat(100)} }`)} }`, 'one name'],
    ['with too many fragments', `{ me { id } } ${times(200, (n) => `fragment f${n} on User { id }`)}`, '200'],
    ['whose fragments form a cycle', '{ me { ...f } } fragment f on User { ...f }', 'cycle'],
    [
      'whose fragments multiply',
      `{ me { ...f0 } } ${times(40, (n) => `fragment f${n} on User { ...f${n + 1} ...f${n + 1} }`)}`,
      '10000 fields',
    ],
  ])('%s is refused', async (_, query, cause) => {
    await expect(nobody.ask(query)).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining(cause),
    })
  })

  it('is held to the same limits over WebSocket', async () => {
    const socket = createClient({ url: `${url.replace('http', 'ws')}/graphql`, webSocketImpl: WebSocket })
    onTestFinished(() => socket.dispose())
    const query = `subscription { moves(gameId: "1") { ${times(101, (index) => `a${index}: seq`)} } }`
    await expect(socket.iterate({ query }).next()).rejects.toMatchObject([
      { extensions: { code: 'LIMIT_EXCEEDED' } },
    ])
  })

  it('costs by the size of its pages, which each request may set anew', async () => {
    const { id, players } = await server.table()
    const pages = times(
      50,
      (index) => `m${index}: moves(first: $size) { nodes { seq events { type text } } }`,
    )
    const query = `query ($id: ID!, $size: Int = 500) { game(id: $id) { ${pages} } }`
    const outcomes = []
    for (const size of [10, 10, 500, undefined])
      outcomes.push(await refusal(players[0].ask(query, { id, size })))
    expect(outcomes).toEqual(['accepted', 'accepted', 'LIMIT_EXCEEDED', 'LIMIT_EXCEEDED'])
  })
})
