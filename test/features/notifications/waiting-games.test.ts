import { expect, it } from 'vitest'
import { DAY, dealing, offerOf } from '../../support/by-post.js'
import { connect } from '../../support/live.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'
import { PLOTS, propose, tableOfThree } from '../deals/support.js'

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
  expect(await rest(player, 'GET /v1/me/waiting-games')).toEqual({ count: 2, gameIds: [quick.id, slow.id] })
  expect(await rival.ask('{ waitingGames { gameIds } }')).toEqual({ gameIds: [] })

  await rival.resign(quick.id)
  expect(await waiting.next()).toEqual({ gameIds: [slow.id] })
})

it('counts a game once, for a turn or a deal, and counts beyond the games that it lists', async () => {
  const server = await testServer({ ...dealing(manager, PLOTS), env: { MAKLER_RATE_LIMIT: 'off' } })
  const { table, first, second, third } = await tableOfThree(server)
  const plot = [36, 38, 39][second.seat]
  for (const { seat } of [first, third]) await propose(second, table, offerOf(seat, plot, 100))
  const countOf = async (player) => (await player.ask('{ waitingGames { count } }')).count
  expect(await Promise.all([first, second, third].map(countOf))).toEqual([1, 0, 1])

  await Promise.all(Array.from({ length: 101 }, () => third.create({ seats: 3, bots: 2 })))
  const { count, gameIds } = await rest(third, 'GET /v1/me/waiting-games')
  expect([count, gameIds.length]).toEqual([102, 100])
})
