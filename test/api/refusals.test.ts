import { createClient } from 'graphql-ws'
import { describe, expect, it } from 'vitest'
import WebSocket from 'ws'
import type { Client } from '../support/client.js'
import { rest } from '../support/rest.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const table = await server.table()
const { player, id: decisionId } = await table.due()
const gameId = table.id
const inRussian = (client: Client) => client.at(server.url, { 'accept-language': 'ru' })
const failure = (request: Promise<unknown>) =>
  request.then(
    () => expect.fail('The request was accepted.'),
    ({ code, reason, params, message }) => ({ code, reason, params, message }),
  )

describe('a refusal has the same reason, parameters and words in GraphQL and REST', () => {
  const CHAT = ['sendMessage', `POST /v1/games/${gameId}/chat`, { gameId }]
  const PLAY = ['play', `POST /v1/games/${gameId}/moves`, { gameId }]
  const name = player.user.name

  // prettier-ignore
  it.each([
    ['NAME_TAKEN', 'register', 'POST /v1/users', {}, { name }, { name }, `The name "${name}" is taken.`, `Имя «${name}» уже занято.`],
    ['EMPTY', ...CHAT, { text: ' ' }, { field: 'text' }, 'The field "text" must not be empty.', 'Поле «текст» не может быть пустым.'],
    ['TOO_LONG', ...CHAT, { text: 'я'.repeat(2001) }, { field: 'text', max: 2000 }, /at most 2000 characters/, /не больше 2000/],
    ['TOO_SHORT', 'register', 'POST /v1/users', {}, { name: 'Новичок', password: '123' }, { field: 'password', min: 8 }, /"password" is too short/, /«пароль» слишком короткое/],
    ['NOT_A_TIME_ZONE', 'updateProfile', 'PATCH /v1/me', {}, { timeZone: 'Mars' }, { field: 'timeZone' }, /"time zone" must be an IANA/, /«часовой пояс»/],
    ['TOO_LARGE', 'startVacation', 'POST /v1/me/vacation', {}, { days: 31 }, { field: 'days', max: 30 }, /at most 30/, /не больше 30/],
    ['TOO_SMALL', 'setOrders', `PATCH /v1/games/${gameId}/orders`, { gameId }, { manager: { pricePercent: -1 } }, { field: 'manager.pricePercent' }, /"share of the price"/, /«доля от цены»/],
    ['NOT_A_REDIRECT_URI', 'registerApp', 'POST /v1/apps', {}, { name: 'App', redirectUris: ['/back'] }, { field: 'redirectUris.0' }, /"redirect addresses"/, /«адреса возврата»/],
    ['TOO_LONG', 'openTable', 'POST /v1/tables', {}, { title: 'MANAGER', seats: 2, players: [name, 'x'.repeat(101)] }, { field: 'players.1' }, /"players" is too long/, /«игроки»/],
    ['ACTION_NOT_LEGAL', ...PLAY, { decisionId, action: { kind: 'fly' } }, expect.anything(), /^[ -~]+$/, /[а-я]/],
  ])('%s', async (reason, mutation, route, inPath, input, params, en, ru) => {
    for (const [client, words] of [[player, en], [inRussian(player), ru]]) {
      const byGraphql = await failure(client.mutate(mutation, { ...inPath, ...input }, '__typename'))
      expect(byGraphql).toMatchObject({ reason, params })
      expect(byGraphql.message).toMatch(words)
      expect(await failure(rest(client, route, input))).toEqual(byGraphql)
    }
  })
})

it.each([
  ['GET /v1/nothing', undefined, 'NO_SUCH_ROUTE'],
  ['GET /v1/games/%ff', undefined, 'UNREADABLE_REQUEST'],
  ['GET /v1/games?first=101', undefined, 'PAGE_TOO_LARGE'],
  ['GET /v1/games?first=many', undefined, 'WRONG_TYPE'],
  ['GET /v1/games?status=LOST', undefined, 'NOT_ONE_OF'],
  ['GET /v1/titles/CHESS/leaderboard', undefined, 'NO_SUCH_TITLE'],
  ['POST /v1/users', {}, 'REQUIRED'],
  ['POST /v1/users', { name: 'Имя', nmae: 'Имя' }, 'UNKNOWN_FIELD'],
  ['POST /v1/users', { name: 'я'.repeat(200_000) }, 'BODY_TOO_LARGE'],
  ['POST /v1/games', { title: 'MANAGER', seats: 2 }, 'TOKEN_NEEDED'],
])('%s is refused in Russian (%#)', async (line, body, reason) => {
  const refused = await failure(rest(inRussian(server.nobody), line, body))
  expect(refused).toMatchObject({ reason, message: expect.stringMatching(/^[А-Я]/) })
})

it('a query that does not run has a reason, and keeps the detail for its author', async () => {
  expect(await failure(inRussian(player).ask('{ nothing }'))).toMatchObject({
    reason: 'INVALID_QUERY',
    message: expect.stringMatching(/^Запрос/),
    params: { detail: expect.stringContaining('"nothing"') },
  })
})

it("a request that names no language is refused in its user's own, on a WebSocket too", async () => {
  const user = await server.register()
  await rest(user, 'PATCH /v1/me', { language: 'ru' })
  const expected = { message: 'Такой партии нет.', extensions: { code: 'NOT_FOUND', reason: 'NO_SUCH_GAME' } }
  expect(await failure(user.game(gameId))).toMatchObject({ message: expected.message })

  const url = `${server.url.replace('http', 'ws')}/graphql`
  const socket = createClient({ url, webSocketImpl: WebSocket, connectionParams: user.headers })
  const query = `subscription { gameChanged(gameId: "${gameId}") { id } }`
  const errors = await socket
    .iterate({ query })
    .next()
    .then(
      ({ value }) => value.errors,
      (errors) => errors,
    )
  await socket.dispose()
  expect(errors).toMatchObject([expected])
})

it('a rate says which it is, and when to come back', async () => {
  const send = () => inRussian(player).mutate('sendMessage', { gameId, text: 'Привет' }, 'id')
  for (let sent = 0; sent < 60; sent++) await send()
  expect(await failure(send())).toMatchObject({
    code: 'RATE_LIMITED',
    reason: 'TOO_MANY_CHAT_MESSAGES',
    params: { max: 60, seconds: 60, retryAfterSeconds: expect.any(Number) },
    message: expect.stringMatching(/^Слишком много сообщений/),
  })
})

it('an offer that lapsed under 1.0.0 reads well in both languages', async () => {
  const offer = { to: 1, give: { items: ['cell-22'], cash: 0 }, take: { items: [], cash: 1 } }
  const lapse = {
    errand: { kind: 'offer', offer },
    reason: 'offerOutdated',
    detail: 'seat 0 cannot trade "cell-22"',
  }
  const { id, players } = await server.table()
  await server.sql`
    UPDATE seats SET orders = (orders::jsonb || ${JSON.stringify({ lapsed: [lapse] })}::text::jsonb)::json
    WHERE game_id = ${id} AND index = 0`
  await server.sql`UPDATE games SET version = version + 1 WHERE id = ${id}`
  const read = async (client: Client) =>
    (await client.game(id, 'myOrders { lapsed { text } }')).myOrders.lapsed[0].text
  expect(await read(players[0])).toMatch(/^[A-Z][a-zA-Z :.,]+$/)
  expect(await read(inRussian(players[0]))).toMatch(/^[А-Я][а-яёА-Я :.,]+$/)
})

it('names the fault of a GraphQL query in Russian too', async () => {
  expect((await failure(inRussian(player).ask('{ me { nope } }'))).message).toMatch(/^Запрос .*"nope"/)
})
