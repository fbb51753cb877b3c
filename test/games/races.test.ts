import { beforeAll, expect, it } from 'vitest'
import { attendGame } from '../../src/games/automatic/attend.js'
import { atAuction, finished, refusal } from '../support/client.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'

describeWithServices('two servers on one PostgreSQL', () => {
  let servers: Awaited<ReturnType<typeof testServer>>[]
  const via = (player, turn: number) => player.at(servers[turn % 2].url)
  const logOf = async ({ id }) =>
    (await servers[0].sql`SELECT seq FROM moves WHERE game_id = ${id} ORDER BY seq`).map(({ seq }) => seq)

  beforeAll(async () => {
    const databaseUrl = await freshDatabase()
    servers = [await testServer({ databaseUrl }), await testServer({ databaseUrl })]
  })

  it('C11 log one row for each success, with no gap', async () => {
    const table = await servers[0].table(4, { circles: 6 })
    const acknowledged = [1]
    for (let game = await table.read(); !finished(game); game = await table.read()) {
      const races = game.decisions.map(async ({ id, seat }) => {
        const player = table.players[seat]
        const { actions } = (await player.game(table.id)).decisions.find((each) => each.id === id)
        const plain = actions.filter(({ kind }) => ['roll', 'buy', 'decline', 'bid', 'pass'].includes(kind))
        const rivals = plain.length > 0 ? plain.reverse() : actions.filter(({ isDefault }) => isDefault)
        const sent = rivals.flatMap(({ kind, amount }, turn) =>
          [turn, turn + 1].map((each) => via(player, each).play(table.id, id, { kind, amount: amount?.min })),
        )
        const results = await Promise.allSettled(sent)
        const seqs = results.flatMap((result) =>
          result.status === 'fulfilled' ? [result.value.move.seq] : [],
        )
        expect(seqs).toEqual([seqs[0], seqs[0]])
        for (const { reason } of results) if (reason) expect(reason.code).toBe('STALE_DECISION')
        acknowledged.push(seqs[0])
      })
      await Promise.all(races)
    }
    const log = await logOf(table)
    expect(log).toEqual(log.map((_, index) => index + 1))
    expect(acknowledged.sort((a, b) => a - b)).toEqual(log)
  })

  it('count simultaneous bids, all of them', async () => {
    const table = await servers[0].table(6)
    const { decisions, seq } = await table.playUntil(atAuction)
    const bids = decisions.map(({ id, seat }) =>
      via(table.players[seat], seat).play(table.id, id, { kind: 'bid', amount: 500 }),
    )
    await Promise.all(bids)
    expect(await logOf(table)).toHaveLength(seq + decisions.length)
  })

  it('give the last seat to one of those who want it', async () => {
    const [host, ...guests] = await servers[0].people(7)
    const game = await host.create()
    const outcomes = await Promise.all(guests.map((guest, turn) => refusal(via(guest, turn).join(game))))
    expect(outcomes.sort()).toEqual([...Array(5).fill('ILLEGAL_ACTION'), 'accepted'])
    expect(await logOf(game)).toEqual([1])
  })

  it('C22 make a timeout move once', async () => {
    const table = await servers[0].table(2, { clock: { decisionSeconds: 3600 } })
    for (const server of servers) server.advance(3700)
    await Promise.all([...servers, ...servers].map(({ games }) => attendGame(games, table.id)))
    expect(await logOf(table)).toEqual([1, 2])
  })
})
