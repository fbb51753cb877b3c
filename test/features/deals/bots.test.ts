import { expect, it } from 'vitest'
import { upperSnake } from '../../../src/operations/spelling.js'
import { titles } from '../../../src/rules/titles/index.js'
import { Table } from '../../support/client.js'
import { testServer } from '../../support/server.js'
import { answer, dealsOf, propose } from './support.js'

const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off' } })

it.each(titles.filter(({ tradable }) => tradable))(
  'a bot of $id refuses, counters and accepts as the price rises',
  async ({ id }) => {
    const player = await server.register()
    const game = await player.create({
      title: upperSnake(id),
      bots: 1,
      ...(id === 'manager' && { manager: { edition: 'ODESSA' } }),
    })
    const table = new Table(game.id, [player])
    const read = () =>
      table.read('tradable { seat item cell } board { index price } seats { cash } decisions { kind }')
    const cheapPlot = ({ tradable, board, seats, decisions }) =>
      decisions[0].kind === 'turn' &&
      tradable.find(({ seat, cell }) => seat === 1 && board[cell]?.price * 4 <= seats[0].cash)
    while (!cheapPlot(await read())) await table.step('decline')
    const now = await read()
    const { item, cell } = cheapPlot(now)

    const offering = (cash) => propose(player, table, { to: 1, give: { cash }, take: { items: [item] } })
    let deal = await offering(1)
    expect(deal.status).toBe('REFUSED')
    for (let tenths = 3; deal.status === 'REFUSED'; tenths++)
      deal = await offering(Math.ceil((now.board[cell].price * tenths) / 10))
    expect(deal.status).toBe('COUNTERED')

    const [counter] = await dealsOf(player, table)
    expect(counter).toMatchObject({
      counterTo: deal.id,
      awaitsMe: true,
      offer: { from: 1, give: { items: [item] } },
    })
    expect(counter.offer.take.cash).toBeGreaterThan(deal.offer.give.cash)
    const accepted =
      id === 'manager' ? await answer(player, counter) : await offering(counter.offer.take.cash)
    expect(accepted.status).toBe('DONE')
  },
)

it('Rat Race has no deals', async () => {
  const player = await server.register()
  const game = await player.create({ title: 'RAT_RACE', bots: 1 })
  expect((await player.game(game.id, 'tradable { item }')).tradable).toEqual([])
  await expect(propose(player, game, { to: 1, give: { cash: 1 }, take: { cash: 1 } })).rejects.toMatchObject({
    reason: 'TITLE_WITHOUT_TRADES',
  })
})
