import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { openApiBreaks } from '../../scripts/compatibility/openapi.js'

const DOCUMENT = parse(readFileSync('openapi/openapi.yaml', 'utf8'))
const NULL = { type: 'null' }
const TEXT = { type: 'string' }
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` })
const without = (list: unknown[], item: unknown) => list.splice(list.indexOf(item), 1)

/** A copy of the real document, with short names for the parts that are edited below. */
function draft() {
  const document = structuredClone(DOCUMENT)
  const { paths, webhooks, components } = document
  const bodyOf = (operation) => operation.requestBody.content['application/json'].schema
  const register = paths['/v1/users'].post
  const { get: moves } = paths['/v1/games/{id}/moves']
  return {
    ...components.schemas,
    ...{ document, paths, webhooks, components, register, moves },
    account: bodyOf(register),
    action: components.schemas.ActionInput.properties,
    newGame: bodyOf(paths['/v1/games'].post),
    terms: components.schemas.NewManagerGameInput.properties,
    turnDue: components.schemas.TurnDueMessage.properties.data,
  }
}

function breaksAfter(edit) {
  const parts = draft()
  edit(parts)
  expect(JSON.stringify(parts.document) === JSON.stringify(DOCUMENT), 'the edit must do something').toBe(
    false,
  )
  return openApiBreaks(DOCUMENT, parts.document)
}

const ROUTES = [
  ['POST /v1/users was removed', (d) => delete d.paths['/v1/users']],
  ['POST /v1/games/{id}/moves was removed', (d) => delete d.paths['/v1/games/{id}/moves'].post],
  ['is no longer called register', (d) => (d.register.operationId = 'signUp')],
  ['asks for other credentials', (d) => d.moves.security.shift()],
  ['security scheme token was changed', (d) => (d.components.securitySchemes.token.scheme = 'basic')],
  ['reply.201 was removed', (d) => delete d.register.responses[201]],
  ['header.ETag was removed', (d) => delete d.moves.responses[200].headers],
  ['application/json was removed', (d) => (d.register.requestBody.content = { 'text/plain': {} })],
  ['query.first was removed', (d) => d.moves.parameters.splice(1, 1)],
  ['query.first is now required', (d) => (d.moves.parameters[1].required = true)],
  ['Accept-Language is now required', (d) => (d.components.parameters.Language.required = true)],
]

const REQUESTS = [
  ['invite was removed', (d) => delete d.account.properties.invite],
  ['password is now required', (d) => d.account.required.push('password')],
  ['age is now required', (d) => ((d.account.properties.age = TEXT), d.account.required.push('age'))],
  ['invite can no longer be null', (d) => d.account.properties.invite.anyOf.pop()],
  ['name can no longer be string', (d) => (d.account.properties.name = { type: 'integer' })],
  ['changed its maxLength from 40 to 39', (d) => (d.account.properties.name.maxLength = 39)],
  ['changed its minimum from 2 to 3', (d) => (d.terms.seats.minimum = 3)],
  ['changed its pattern from none', (d) => (d.account.properties.name.pattern = '^[a-z]+$')],
  ['changed its allOf from none', (d) => (d.account.allOf = [{ required: ['invite'] }])],
  ['kind now takes only ["roll"]', (d) => (d.action.kind.enum = ['roll'])],
  ['OrdersPreset lost the value "ASSIST"', (d) => without(d.OrdersPreset.enum, 'ASSIST')],
  ['can no longer be NewManagerGameInput', (d) => d.newGame.oneOf.shift()],
  ['no longer takes other fields', (d) => (d.OfferInput.additionalProperties = false)],
  ['default from 0 to 1', (d) => (d.BundleInput.properties.cash.default = 1)],
]

const REPLIES = [
  ['SignIn.token was removed', (d) => delete d.SignIn.properties.token],
  ['SignIn.token may now be missing', (d) => without(d.SignIn.required, 'token')],
  ['SignIn.token can now be null', (d) => (d.SignIn.properties.token.type = ['string', 'null'])],
  ['SignIn.user can now be null', (d) => (d.SignIn.properties.user = { anyOf: [ref('User'), NULL] })],
  ['another kind of object', (d) => (d.SignIn.properties.user = { anyOf: [ref('User'), ref('Seat')] })],
  ['Seat.cash can now be number', (d) => (d.Seat.properties.cash.type = 'number')],
  ['Move.at changed its format', (d) => delete d.Move.properties.at.format],
  ['Move.events[] can no longer be RolledEvent', (d) => d.Event.oneOf.shift()],
  ['MovedEvent.type lost the value "moved"', (d) => (d.MovedEvent.properties.type.const = 'went')],
  ['MoveSource lost the value "BOT"', (d) => without(d.MoveSource.enum, 'BOT')],
  ['Problem.code was removed', (d) => delete d.Problem.properties.code],
  ['GameExport.fairness was removed', (d) => delete d.GameExport.properties.fairness],
  [
    'The schema SignIn was removed',
    (d) => Object.assign(d.document, JSON.parse(JSON.stringify(d.document).replaceAll('SignIn"', 'Entry"'))),
  ],
]

const WEBHOOKS = [
  ['webhook turn.due was removed', (d) => delete d.webhooks['turn.due']],
  ['TurnDueMessage.data.seat was removed', (d) => delete d.turnDue.properties.seat],
  ['TurnDueMessage.data.seat may now be missing', (d) => without(d.turnDue.required, 'seat')],
  ['TurnDueMessage.data.seat can now be null', (d) => (d.turnDue.properties.seat.type = ['integer', 'null'])],
  ['header.webhook-id may now be missing', (d) => (d.webhooks.ping.post.parameters[0].required = false)],
]

const ADDITIONS = [
  ['a route', (d) => (d.paths['/v1/people'] = d.paths['/v1/users'])],
  ['a webhook', (d) => (d.webhooks.pong = d.webhooks.ping)],
  ['an optional parameter', (d) => d.moves.parameters.push({ name: 'seat', in: 'query', schema: TEXT })],
  ['an optional input', (d) => (d.account.properties.motto = TEXT)],
  ['an input made optional', (d) => (d.account.required = [])],
  ['an input that takes more', (d) => (d.terms.seats = { type: ['number', 'null'], maximum: 8 })],
  ['a value in a request', (d) => d.OrdersPreset.enum.push('ORACLE')],
  ['a value in a reply', (d) => d.MoveSource.enum.push('ORACLE')],
  ['an event type', (d) => d.Event.oneOf.unshift(ref('PingMessage'))],
  ['a field of a reply', (d) => ((d.SignIn.properties.motto = TEXT), d.SignIn.required.push('motto'))],
  ['a field of a webhook', (d) => ((d.turnDue.properties.motto = TEXT), d.turnDue.required.push('motto'))],
  ['a reply that is never null', (d) => (d.Seat.properties.user = ref('User'))],
  ['another notation', (d) => (d.Seat.properties.place = { type: ['null', 'integer'] })],
  ['another description', (d) => (d.SignIn.properties.token.description = 'Keep it safe.')],
]

describe('a change to the OpenAPI document', () => {
  it.each([...ROUTES, ...REQUESTS, ...REPLIES, ...WEBHOOKS])('is a break: %s', (reason, edit) => {
    expect(breaksAfter(edit)).toContainEqual(expect.stringContaining(reason))
  })

  it.each(ADDITIONS)('is no break: %s', (_, edit) => {
    expect(breaksAfter(edit)).toEqual([])
  })
})
