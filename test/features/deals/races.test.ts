import { beforeAll, expect, it } from 'vitest'
import { backUp, connect, restore } from '../../backup/support.js'
import { dealing, logOf } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'
import { manager } from '../../support/variants.js'
import { answer, dealsOf, PLOTS, propose, reread, sale, tableOfThree, withdraw } from './support.js'

const ROUNDS = 5

describeWithServices('deals through two servers', () => {
  let one, other
  const accepts = async (table) => (await logOf(one, table)).filter(({ kind }) => kind === 'accept').length

  beforeAll(async () => {
    const options = {
      databaseUrl: await freshDatabase(),
      env: { MAKLER_RATE_LIMIT: 'off' },
      ...dealing(manager, PLOTS),
    }
    ;[one, other] = [await testServer(options), await testServer(options)]
  })

  it('sell a plot once when two buyers accept together', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const { table, first, second, third } = await tableOfThree(one)
      const deals = [
        await propose(first, table, sale(first, second)),
        await propose(first, table, sale(first, third)),
      ]
      const answers = await Promise.all([answer(second, deals[0]), answer(third.at(other.url), deals[1])])
      expect(answers.map(({ status }) => status).sort()).toEqual(['DONE', 'LAPSED'])
      expect(await accepts(table)).toBe(1)
    }
  })

  it('are done once or not at all when answers, a withdrawal and a resignation race', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const { table, first, second } = await tableOfThree(one)
      const deal = await propose(first, table, sale(first, second))
      const rival =
        round % 2 ? () => withdraw(first.at(other.url), deal) : () => first.at(other.url).resign(table.id)
      await Promise.allSettled([
        answer(second, deal),
        rival(),
        answer(second.at(other.url), deal),
        answer(second, deal, round < 3),
      ])
      const { status } = await reread(second, deal)
      expect(['DONE', 'REFUSED', 'WITHDRAWN', 'LAPSED']).toContain(status)
      expect(await accepts(table)).toBe(status === 'DONE' ? 1 : 0)
    }
  })

  it('are made once for a key that both servers are sent', async () => {
    const { table, second, third } = await tableOfThree(one)
    const sent = await Promise.all(
      [one, other, one, other].map(({ url }) =>
        propose(second.at(url), table, sale(second, third), { idempotencyKey: 'key' }),
      ),
    )
    expect((await dealsOf(third, table)).map(({ id }) => id)).toEqual([...new Set(sent.map(({ id }) => id))])
    expect(await dealsOf(third, table)).toHaveLength(1)
  })

  it('are kept by a backup, as are a link to a seat and a move that can be taken back', async () => {
    const { table, first, second, third } = await tableOfThree(one)
    await answer(third, await propose(second, table, sale(second, third), { note: 'Договорились' }))
    const { code } = await third.mutate('offerSeat', { gameId: table.id, seat: third.seat }, 'code')
    const { move } = await table.step('mortgage')

    const url = await freshDatabase()
    await restore(await backUp({ url: one.databaseUrl }), connect({ url }))
    const restored = await testServer({ databaseUrl: url, ...dealing(manager, PLOTS) })
    expect(await dealsOf(second.at(restored.url), table)).toEqual(await dealsOf(second, table))
    await first.at(restored.url).mutate('takeBack', { gameId: table.id, seq: move.seq })
    expect((await (await restored.register()).mutate('takeSeat', { code })).mySeat).toBe(third.seat)
  })

  it('leave neither the moves nor the deal when the commit fails halfway', async () => {
    const { table, first, second } = await tableOfThree(one)
    const deal = await propose(first, table, sale(first, second))
    await one.sql`ALTER TABLE deals ADD CONSTRAINT crash CHECK (status <> 'DONE') NOT VALID`
    await expect(answer(second, deal)).rejects.toMatchObject({ code: 'INTERNAL' })
    await one.sql`ALTER TABLE deals DROP CONSTRAINT crash`
    expect([(await reread(second, deal)).status, await accepts(table)]).toEqual(['OPEN', 0])
    expect([(await answer(second, deal)).status, await accepts(table)]).toEqual(['DONE', 1])
  })
})
