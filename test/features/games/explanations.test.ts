import { expect, it } from 'vitest'
import { dealing, untilTurnOf } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'

const server = await testServer(dealing(manager, { 6: 0 }))

const DECISIONS = 'decisions { prompt details { key label text amount } actions { kind warning } }'
const SEATS = 'seats { id name cash netWorth holdings { kind label cell count level mortgaged value } }'

it('explains a decision to its seat, and to a rival in the third person', async () => {
  const table = await server.table(2)
  const [player, rival] = table.players
  await untilTurnOf(table, 0)
  const [own] = (await player.game(table.id, DECISIONS)).decisions
  const [watched] = (await rival.game(table.id, DECISIONS)).decisions

  expect(own.prompt).toBe('It is your turn.')
  expect(own.actions).toContainEqual({ kind: 'roll', warning: null })
  expect(own.actions).toContainEqual({ kind: 'mortgage', warning: expect.stringContaining('to redeem') })
  expect(own.details).toContainEqual(expect.objectContaining({ key: 'raisable', amount: 4_500 }))
  const { seats } = await rival.game(table.id, 'seats { name }')
  expect(watched).toEqual({ prompt: `${seats[0].name} is to play.`, details: own.details, actions: [] })
})

it('tells a move as a story, and lists holdings now and in the past under different ids', async () => {
  const table = await server.table(2)
  const [player, rival] = table.players
  await untilTurnOf(table, 0)
  const { move } = await table.step('mortgage')
  const fields = `${SEATS} moves(last: 1) { nodes { story } } asOf(seq: ${move.seq - 1}) { ${SEATS} }`
  const { seats, moves, asOf } = await rival.game(table.id, fields)

  expect(moves.nodes[0].story).toEqual([`${seats[0].name} mortgages “Yubileyny Arena” for 4,500\u00a0₽.`])
  const deed = { kind: 'deed', label: 'Yubileyny Arena', cell: 6, count: 1, level: 0 }
  expect(seats[0].holdings).toEqual([{ ...deed, mortgaged: true, value: 4_500 }])
  expect(asOf.seats[0].holdings).toEqual([{ ...deed, mortgaged: false, value: 9_000 }])
  expect(seats[0].cash + 4_500).toBe(seats[0].netWorth)
  expect(new Set([...seats, ...asOf.seats].map(({ id }) => id)).size).toBe(4)
  expect((await player.game(table.id, SEATS)).seats).toEqual(seats)
})
