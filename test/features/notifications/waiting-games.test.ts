import { expect, it } from 'vitest'
import { DAY } from '../../support/by-post.js'
import { connect } from '../../support/live.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'

const server = await testServer()

it('lists the games that wait, the most urgent first, and tells of each change', async () => {
  const players = await server.people(2)
  const slow = await server.table(players, { clock: { decisionSeconds: 3 * DAY } })
  const { player } = await slow.due()
  const rival = players.find((each) => each !== player)
  const waiting = connect(player).watch('subscription { waitingGamesChanged { gameIds } }')
  expect(await waiting.next()).toEqual({ gameIds: [slow.id] })

  const quick = await server.table(players, { clock: { decisionSeconds: DAY } })
  expect(await waiting.next()).toEqual({ gameIds: [quick.id, slow.id] })
  expect(await rest(player, 'GET /v1/me/waiting-games')).toEqual({ gameIds: [quick.id, slow.id] })
  expect(await rival.ask('{ waitingGames { gameIds } }')).toEqual({ gameIds: [] })

  await rival.resign(quick.id)
  expect(await waiting.next()).toEqual({ gameIds: [slow.id] })
})
