import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { testServer } from '../support/server.js'

it('the requests in docs/api.md run as they are printed', async () => {
  const manual = readFileSync('docs/api.md', 'utf8')
  const [create, join, read, play, subscribe] = [...manual.matchAll(/```graphql([^`]+)```/g)].map(
    ([, text]) => text,
  )
  const players = await (await testServer()).people(2)

  const { id: game, invite } = await players[0].ask(create)
  expect(await players[1].ask(join, { game, invite })).toEqual({ status: 'ACTIVE' })
  const [{ id: decision, seat }] = (await players[0].ask(read, { game })).decisions
  expect((await players[seat].ask(play, { game, decision })).move.events[0].dice).toHaveLength(2)
  expect((await players[0].ask(subscribe)).secret).toMatch(/^whsec_/)
})
