import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parseExport } from '../../src/features/games/export/parse.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { titles } from '../../src/rules/titles/index.js'
import { Client } from '../support/client.js'
import { rest } from '../support/rest.js'
import { SEED, testServer } from '../support/server.js'

const server = await testServer({ newSeed: () => SEED })
const printed = (file: string, pattern: RegExp) =>
  [...readFileSync(file, 'utf8').matchAll(pattern)].map(([, text]) => text)
const QUERIES = /```graphql([^`]+)```/g

it('docs/api.md leads from a first token to a finished game', async () => {
  const [registration] = printed('docs/api.md', /-d '(.+)'/g)
  const [create, join, read, play, autopilot, result] = printed('docs/api.md', QUERIES)
  const { token } = (await (await server.nobody.post(registration)).json()).data.register
  const players = [new Client(server.url, { authorization: `Bearer ${token}` }), await server.register()]

  const { id: game, invite } = await players[0].ask(create)
  expect(await players[1].ask(join, { game, invite })).toEqual({ status: 'ACTIVE' })
  const [{ seat }] = (await players[0].ask(read, { game })).decisions
  const [{ id: decision, actions }] = (await players[seat].ask(read, { game })).decisions
  const { kind, target } = actions.find(({ isDefault }) => isDefault)
  expect((await players[seat].ask(play, { game, decision, kind, target })).move.events).not.toEqual([])

  for (const player of players) await player.ask(autopilot, { game })
  await server.work()
  expect(await players[0].ask(result, { game })).toMatchObject({
    status: 'FINISHED',
    fairness: { seed: SEED },
  })

  const [path] = printed('docs/api.md', /4000(\/v1\S+)"/g)
  const saved = await (await players[0].get(path.replace('$GAME', game))).arrayBuffer()
  expect(verifyExport(titles, parseExport(Buffer.from(saved)))).toMatchObject({ sound: true })
})

it('the webhook in docs/notifications.md is made as it is printed', async () => {
  const request = printed('docs/notifications.md', QUERIES).find((each) => each.includes('createWebhook'))
  expect((await (await server.register()).ask(request)).secret).toMatch(/^whsec_/)
})

it('the requests in docs/rest.md run as they are printed', async () => {
  const known = { GAME: '', DECISION: '' }
  let client = server.nobody
  let reply
  for (const request of printed('docs/rest.md', /```http\n([^`]+)```/g)) {
    const [line, ...body] = request
      .replace(/\$(\w+)/g, (_, name) => known[name])
      .trim()
      .split('\n')
    reply = await rest(client, line, body.length > 0 ? JSON.parse(body.join('')) : undefined)
    if (reply.token) client = new Client(server.url, { authorization: `Bearer ${reply.token}` })
    if (reply.decisions) Object.assign(known, { GAME: reply.id, DECISION: reply.decisions[0]?.id })
  }
  expect(reply.move).toMatchObject({ seat: 0, source: 'PLAYER' })
})

it('the query in docs/admin.md runs as it is printed', async () => {
  const boss = await server.register()
  await server.sql`UPDATE users SET is_admin = true WHERE id = ${boss.user.id}`
  const [dashboard] = printed('docs/admin.md', QUERIES)
  expect((await boss.ask(dashboard)).activity).toHaveLength(7)
})
