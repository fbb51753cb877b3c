import { beforeAll, expect, it, vi } from 'vitest'
import { processDueGame } from '../../../src/features/games/automatic/due-games.js'
import { settleGame } from '../../../src/features/games/settle.js'
import { PubSub } from '../../../src/infra/pubsub/pubsub.js'
import { atAuction, finished, refusal } from '../../support/client.js'
import { connect, MOVES, upTo } from '../../support/live.js'
import { ratedTable } from '../../support/rated.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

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

  it('store a chat message once, however often it is sent with its key, and by whichever API', async () => {
    const { id: gameId, players } = await servers[0].table()
    const [author, other] = players
    const text = `@${other.user.name} hello`
    const send = (player, input) => player.mutate('sendMessage', { gameId, text, ...input }, 'id number')
    const post = (turn, key: string, body = {}) =>
      rest(author.at(servers[turn % 2].url, { 'idempotency-key': key }), `POST /v1/games/${gameId}/chat`, {
        text,
        ...body,
      })
    const replies = await Promise.all([
      ...upTo(4).map((turn) => send(via(author, turn), { idempotencyKey: 'k' })),
      post(0, 'k'),
      post(1, '"k"', { idempotencyKey: 'k' }),
    ])
    for (const reply of replies) expect(reply).toMatchObject(replies[0])

    await expect(post(0, 'k', { text: 'Other words' })).rejects.toMatchObject({
      reason: 'IDEMPOTENCY_KEY_REUSED',
    })
    await expect(post(0, 'k', { idempotencyKey: 'j' })).rejects.toMatchObject({
      reason: 'IDEMPOTENCY_KEYS_DIFFER',
    })
    expect(await refusal(post(0, 'k'.repeat(129)))).toBe('INVALID_INPUT')
    expect((await send(other, { idempotencyKey: 'k' })).number).toBe(2)
    expect([(await send(author, {})).number, (await send(author, {})).number]).toEqual([3, 4])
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
    await Promise.all([...servers, ...servers].map(({ games }) => processDueGame(games, table.id)))
    expect(await logOf(table)).toEqual([1, 2])
  })

  it('stream every move once and in order, whichever of them made it', async () => {
    const table = await servers[0].table(6)
    const streams = [0, 1].map((turn) =>
      connect(via(table.players[0], turn)).watch(MOVES, { gameId: table.id, afterSeq: 0 }),
    )
    const { decisions, seq } = await table.playUntil(atAuction)
    await Promise.all(
      decisions.map(({ id, seat }) => via(table.players[seat], seat).play(table.id, id, { kind: 'pass' })),
    )
    const last = seq + decisions.length
    for (const { take } of streams) expect((await take(last)).map((move) => move.seq)).toEqual(upTo(last))
  })

  it('ring each other', async () => {
    const topic = crypto.randomUUID()
    const listen = vi.spyOn(servers[0].sql, 'listen')
    const pubsub = new PubSub(servers[0].sql, servers[0].clock, 3_600_000)
    const wake = vi.fn()
    const stop = pubsub.on({ name: topic }, wake)
    await listen.mock.results[0].value
    wake.mockClear()
    servers[1].games.pubsub.publish(topic)
    await vi.waitFor(() => expect(wake).toHaveBeenCalled(), 30_000)
    stop()
  })

  it('open one rematch for all who ask at once', async () => {
    const table = await servers[0].table(4)
    for (const player of table.players.slice(1)) await player.resign(table.id)
    const asked = await Promise.all(
      table.players.map((player, turn) => via(player, turn).mutate('rematch', { gameId: table.id })),
    )
    expect(new Set(asked.map(({ id }) => id)).size).toBe(1)
    expect(asked.map(({ mySeat }) => mySeat).sort()).toEqual([0, 1, 2, 3])
  })

  it('keep seats in a row while people come and go', async () => {
    const people = await servers[0].people(6)
    const game = await people[0].create({ seats: 6 })
    for (const person of people.slice(1, 4)) await person.join(game)
    const leave = `mutation { leaveGame(input: { gameId: "${game.id}" }) }`
    await Promise.all([
      ...people.slice(0, 3).map((person, turn) => via(person, turn).ask(leave)),
      via(people[4], 1).join(game),
    ])
    const { seats } = await people[3].game(game.id)
    expect(seats).toMatchObject(
      [3, 4].map((each, index) => ({ index, user: { name: people[each].user.name } })),
    )
  })

  it('rate each game once, though several workers settle games of the same people', async () => {
    const people = await servers[0].people(2)
    const tables = await Promise.all([1, 2, 3].map(() => ratedTable(servers[0], people)))
    for (const { id } of tables) await people[0].resign(id)
    const workers = [...servers, ...servers].flatMap(({ games }) =>
      tables.map(async ({ id }) => settleGame(games, await games.load(id))),
    )
    await Promise.all(workers)
    expect(await people[1].ask('{ me { ratings { games wins } } }')).toEqual({
      ratings: [{ games: 3, wins: 3 }],
    })
  })
})
