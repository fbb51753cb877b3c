import { expect, it } from 'vitest'
import { pay } from '../../../src/rules/mechanics/money.js'
import { ratRace } from '../../../src/rules/titles/rat-race/index.js'
import { testServer } from '../../support/server.js'

const FORTUNE = 2 ** 52 + 1

function setUp(table) {
  ratRace.setUp(table)
  for (const { seat } of table.state.players) pay(table, 'bank', seat, FORTUNE, 'setup')
}

const writer = await testServer({ titles: [{ ...ratRace, setUp }] })
/** It has nothing cached, so all that it says comes from the database. */
const reader = await testServer()

it('sums above 2^31 pass through the database, GraphQL and the export unharmed', async () => {
  const table = await writer.table(2, { title: 'RAT_RACE' })
  await table.step('chooseSex')
  await table.step('chooseSex')
  await table.players[1].resign(table.id)
  const winner = table.players[0].at(reader.url)

  const { seats, state, moves } = await winner.game(
    table.id,
    `seats { cash netWorth } state { ... on RatRaceState { players { cashflow } } }
    moves(first: 1) { nodes { events { ... on PaidEvent { amount } } } }`,
  )
  const cash = FORTUNE + state.players[0].cashflow
  expect(seats[0]).toEqual({ cash, netWorth: cash })
  expect(moves.nodes[0].events).toContainEqual({ amount: FORTUNE })

  const record = await (await winner.get(`/v1/games/${table.id}/export`)).json()
  expect(record.moves[0].events).toContainEqual(expect.objectContaining({ to: 0, amount: FORTUNE }))
  expect(record.moves.at(-1).events.at(-1).standings[0]).toEqual({ seat: 0, place: 1, netWorth: cash })
})
