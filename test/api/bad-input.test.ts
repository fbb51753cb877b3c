import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
  isScalarType,
} from 'graphql/index.js'
import { describe, expect, it } from 'vitest'
import { buildSchema } from '../../src/api/graphql/schema.js'
import { features } from '../../src/features/index.js'
import { refusal } from '../support/client.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const table = await server.table()
const { player, id: decisionId } = await table.due()
const gameId = table.id

describe('bad input', () => {
  it.each(['', '\0', '\ud800', "'; --", '1'.repeat(5000), `${gameId}.99999999999.0`])(
    'gets a coded refusal wherever text %# goes',
    async (text) => {
      const invalid = text === "'; --" || text.startsWith(gameId) ? text + '\0' : text
      const offer = { to: 1, give: { items: [text] }, take: {} }
      const codes = await Promise.all(
        [
          player.game(text),
          player.game(gameId, `moves(after: ${JSON.stringify(text)}) { totalCount }`),
          player.ask('query ($code: String!) { invitation(code: $code) { gameId } }', { code: text }),
          player.create({ idempotencyKey: invalid }),
          player.join({ id: text, invite: text }),
          player.mutate('addSalt', { gameId, salt: text }),
          player.play(text, decisionId, { kind: 'roll' }),
          player.play(gameId, text, { kind: 'roll' }),
          player.play(gameId, decisionId, { kind: text }),
          player.play(gameId, decisionId, { kind: 'roll', target: text }),
          player.play(gameId, decisionId, { kind: 'offer', offer }),
          player.resign(text),
          player.subscribe(text),
          player.subscribe('https://hooks.test/', [text]),
        ].map(refusal),
      )
      for (const code of codes) expect(['INVALID_INPUT', 'NOT_FOUND', 'ILLEGAL_ACTION']).toContain(code)
      expect((await table.read()).seq).toBe(1)
    },
  )

  it.each([2 ** 53, 1e300, 0.5, '500', true])('refuses %j as money', async (amount) => {
    expect(await refusal(player.play(gameId, decisionId, { kind: 'bid', amount }))).toBe('INVALID_INPUT')
  })

  it.each([
    ['broken JSON', '{"query":', 400],
    ['no query', '{}', 400],
    ['a syntax error', '{"query":"{ me {"}', 400],
    ['a query that is a number', '{"query":"12"}', 400],
    ['a query that is null', '{"query":"null"}', 400],
    [
      'a query that is a syntax tree',
      JSON.stringify({ query: '{"kind":"Document","definitions":[1]}' }),
      400,
    ],
    ['a batch', '[{"query":"{ me { id } }"}]', 400],
    ['an unknown fragment', '{"query":"{ ...f }"}', 400],
    ['an unknown field', '{"query":"{ nothing }"}', 400],
    ['an unknown operation', '{"query":"query A { me { id } }","operationName":"B"}', 400],
    ['a huge body', JSON.stringify({ query: ' '.repeat(2 ** 20) }), 413],
  ])('answers %s with a code', async (_, body, status) => {
    const response = await player.at(server.url, { accept: 'application/graphql-response+json' }).post(body)
    const { errors } = await response.json()
    expect(response.status).toBe(status)
    expect(errors[0].extensions.code).toBe(status === 413 ? 'LIMIT_EXCEEDED' : 'INVALID_INPUT')
  })

  it.each([
    ['/nowhere', 404, 'NOT_FOUND'],
    ['/v1/games/%00/export', 404, 'NOT_FOUND'],
    ['/v1/games/%ff/export', 400, 'INVALID_INPUT'],
  ])('answers GET %s with a problem', async (path, status, code) => {
    const response = await player.get(path)
    expect(response.headers.get('content-type')).toContain('application/problem+json')
    expect(await response.json()).toMatchObject({ status, code, detail: expect.any(String) })
  })

  it('logs none of this as a failure of the server', () => expect(server.logged).toEqual([]))
})

/** A value of any input type, with this text wherever text goes and this number wherever a number does. */
function valueOf(declared, text: string, number: number, ids: object, name = '') {
  const type = getNullableType(declared)
  if (isListType(type)) return [valueOf(type.ofType, text, number, ids, name)]
  if (isEnumType(type)) return type.getValues()[0].name
  if (isInputObjectType(type)) {
    const fields = Object.values(type.getFields()).filter(
      (field) => isPlain(field.type) || isRequiredInputField(field),
    )
    return Object.fromEntries(
      fields.map((field) => [field.name, valueOf(field.type, text, number, ids, field.name)]),
    )
  }
  return ids[name] ?? { Int: number, Float: number, Money: number, Boolean: true }[type.name] ?? text
}

const isPlain = (type) => isScalarType(getNamedType(type))

describe('no field of Query or Mutation', () => {
  const schema = buildSchema(features)
  const roots = { query: schema.getQueryType(), mutation: schema.getMutationType() }
  const fields = Object.entries(roots).flatMap(([kind, root]) =>
    Object.values(root.getFields())
      .filter(({ args }) => args.length > 0)
      .map((field) => ({ kind, ...field })),
  )

  it.each([
    ['a NUL', 'a\0b', 2 ** 31 - 1],
    ['a lone surrogate', 'a\ud800', -(2 ** 31)],
    ['an empty text', '', 0],
    ['a long text', 'я'.repeat(20_000), 2],
  ])('fails on %s', async (_, text, number) => {
    for (const inRealGame of [false, true]) {
      const { id, players } = await server.table()
      const ids = inRealGame ? { gameId: id } : {}
      for (const { kind, name, args, type } of fields) {
        const declared = args.map((arg) => `$${arg.name}: ${arg.type}`)
        const passed = args.map((arg) => `${arg.name}: $${arg.name}`)
        const query = `${kind} (${declared}) { ${name}(${passed}) ${isPlain(type) ? '' : '{ __typename }'} }`
        const values = args.map((arg) => [arg.name, valueOf(arg.type, text, number, ids, arg.name)])
        expect(await refusal(players[0].ask(query, Object.fromEntries(values))), name).not.toBe('INTERNAL')
      }
    }
    expect(server.logged).toEqual([])
  })
})

describe('requests', () => {
  it('run the operation that is named, however often the document is sent', async () => {
    const document = 'query A { me { id } } query B { me { name } }'
    for (let round = 0; round < 3; round++) {
      expect(await player.ask(document, {}, 'A')).toEqual({ id: player.user.id })
      expect(await player.ask(document, {}, 'B')).toEqual({ name: player.user.name })
    }
  })

  it('find the server alive at /healthz', async () => {
    expect((await player.get('/healthz')).status).toBe(200)
  })
})
