import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { describe, expect, it, vi } from 'vitest'
import { MAX_SUBSCRIPTIONS } from '../../src/api/graphql/socket.js'
import { atAuction, refusal } from '../support/client.js'
import { connect, MOVES, upTo } from '../support/live.js'
import { setOrders } from '../support/by-post.js'
import { testServer } from '../support/server.js'

const server = await testServer()
const other = await testServer()
const seqs = (moves) => moves.map(({ seq }) => seq)
const changes = (fields) => `subscription ($gameId: ID!) { gameChanged(gameId: $gameId) { ${fields} } }`

describe('moves', () => {
  it('replay, go live through another server, and end with the game', async () => {
    const table = await server.table()
    await table.playUntil(({ seq }) => seq === 4)
    const moves = connect(table.players[0].at(other.url)).watch(MOVES, { gameId: table.id, afterSeq: 2 })
    expect(seqs(await moves.take(2))).toEqual([3, 4])
    await table.step()
    expect((await moves.next()).seq).toBe(5)
    await table.players[1].resign(table.id)
    expect(await moves.take(2)).toEqual([expect.objectContaining({ seq: 6 }), undefined])
  })

  it('replay a history that is longer than one read', async () => {
    const [host] = await server.people(1)
    const { id } = await host.create({ seats: 6, bots: 5, orders: 'AUTOPILOT', circles: 40 })
    await server.work()
    const { seq } = await host.game(id, 'seq')
    expect(seq).toBeGreaterThan(200)
    const moves = connect(host).watch(MOVES, { gameId: id, afterSeq: 0 })
    expect(seqs(await moves.take(seq))).toEqual(upTo(seq))
  })

  it('have no gap and no repeat through a dropped connection', async () => {
    const table = await server.table()
    const outage = { end: () => {} }
    const over = new Promise<void>((resolve) => (outage.end = resolve))
    const { watch, sockets } = connect(table.players[0], { retryWait: () => over })
    const variables = { gameId: table.id, afterSeq: 0 }
    const moves = watch(MOVES, variables)
    await table.playUntil(({ seq }) => seq === 3)
    const before = await moves.take(3)
    variables.afterSeq = before.at(-1).seq

    sockets[0].terminate()
    await table.playUntil(({ seq }) => seq === 6)
    outage.end()
    await table.playUntil(({ seq }) => seq === 9)
    expect(seqs([...before, ...(await moves.take(6))])).toEqual(upTo(9))
    expect(sockets).toHaveLength(2)
  })

  it('C12 show a sealed bid to its bidder alone', async () => {
    const table = await server.table(3, { visibility: 'PUBLIC' })
    const { decisions, seq } = await table.playUntil(atAuction)
    const { id, seat } = decisions[0]
    await table.players[seat].play(table.id, id, { kind: 'bid', amount: 500 })
    const seen = async (viewer) =>
      (await connect(viewer).watch(MOVES, { gameId: table.id, afterSeq: seq }).next()).action
    expect(await seen(table.players[seat])).toEqual({ kind: 'bid', amount: 500 })
    expect(await seen(table.players[(seat + 1) % 3])).toBeNull()
    expect(await seen(server.nobody)).toBeNull()
  })
})

describe('gameChanged', () => {
  it('tells of joins, messages, pauses and a rematch', async () => {
    const [host, guest] = await server.people(2)
    const game = await host.create()
    const gameId = game.id
    const fields = 'status rematchId seats { pauseDays } chat(last: 1) { nodes { text } }'
    const news = connect(host.at(other.url)).watch(changes(fields), { gameId })
    expect((await news.next()).status).toBe('OPEN')
    await guest.join(game)
    expect((await news.next()).status).toBe('ACTIVE')
    await guest.mutate('sendMessage', { gameId, text: 'Привет' }, 'id')
    expect((await news.next()).chat.nodes).toEqual([{ text: 'Привет' }])
    await guest.mutate('pauseGame', { gameId, days: 2 })
    expect((await news.next()).seats[1].pauseDays).toBe(2)
    await guest.resign(gameId)
    expect((await news.next()).status).toBe('FINISHED')
    const { id } = await guest.mutate('rematch', { gameId })
    expect((await news.next()).rematchId).toBe(id)
  })

  it("C12 is silent about a rival's orders", async () => {
    const table = await server.table()
    const { player, seat } = await table.due()
    const rival = table.players[1 - seat]
    const watch = (viewer) => connect(viewer).watch(changes('chat { nodes { text } }'), { gameId: table.id })
    const [mine, theirs] = [watch(player), watch(rival)]
    await Promise.all([mine.next(), theirs.next()])
    await setOrders(rival, table, { preset: 'LIMITS' })
    await theirs.next()
    await rival.mutate('sendMessage', { gameId: table.id, text: 'Done' }, 'id')
    expect((await mine.next()).chat.nodes).toHaveLength(1)
  })
})

it('myTurn gives the games that wait already, and then each new question once', async () => {
  const table = await server.table()
  const { player, seat } = await table.due()
  const turns = connect(player.at(other.url)).watch('subscription { myTurn { id seq awaitsMe } }')
  expect(await turns.next()).toEqual({ id: table.id, seq: 1, awaitsMe: true })

  let asked = 0
  while (asked < 4) {
    await player.mutate('sendMessage', { gameId: table.id, text: 'Thinking' }, 'id')
    const { game } = await table.step()
    if (!game.decisions.some(({ id }) => id.endsWith(`.${game.seq}.${seat}`))) continue
    expect(await turns.next()).toEqual({ id: table.id, seq: game.seq, awaitsMe: true })
    asked++
  }
})

describe('a connection', () => {
  it('gives coded refusals, and stays open', async () => {
    const table = await server.table()
    const [outsider] = await server.people(1)
    const gameId = table.id
    const { watch, sockets } = connect(outsider)
    const code = (query, variables = {}) => refusal(watch(query, variables).next())
    expect(await code(MOVES, { gameId })).toBe('NOT_FOUND')
    expect(await code(changes('id'), { gameId: '\0' })).toBe('NOT_FOUND')
    expect(await code(MOVES, { gameId, afterSeq: -1 })).toBe('INVALID_INPUT')
    expect(await code(MOVES, { gameId: {} })).toBe('INVALID_INPUT')
    expect(await code('subscription { nothing }')).toBe('INVALID_INPUT')
    expect(await code('subscription {')).toBe('INVALID_INPUT')
    const costly = upTo(101).map((each) => `a${each}: seq`)
    expect(await code(changes(costly.join(' ')), { gameId })).toBe('LIMIT_EXCEEDED')
    expect(await watch('{ me { name } }').next()).toEqual({ name: outsider.user.name })
    expect(sockets).toHaveLength(1)

    const turns = (person) => refusal(connect(person).watch('subscription { myTurn { id } }').next())
    expect(await turns(server.nobody)).toBe('UNAUTHENTICATED')
    expect(await turns(outsider.at(server.url, { authorization: 'Bearer nope' }))).toBe('UNAUTHENTICATED')
    expect(server.logged).toEqual([])
  })

  it('sends nothing more once its token is gone', async () => {
    const table = await server.table()
    const [leaver, rival] = table.players
    const moves = connect(leaver).watch(MOVES, { gameId: table.id, afterSeq: 0 })
    await moves.next()
    await leaver.ask('mutation { signOut }')
    await rival.resign(table.id)
    expect(await refusal(moves.next())).toBe('UNAUTHENTICATED')
  })

  it('holds a bounded number of subscriptions, and lets go of those that end', async () => {
    const table = await server.table()
    const { watch, client } = connect(table.players[0])
    const open = () => watch(changes('id'), { gameId: table.id })
    const streams = upTo(MAX_SUBSCRIPTIONS).map(open)
    await Promise.all(streams.map(({ next }) => next()))
    expect(await refusal(open().next())).toBe('LIMIT_EXCEEDED')
    await streams[0].stop()
    await vi.waitFor(async () => expect(await open().next()).toEqual({ id: table.id }), 30_000)

    await client.dispose()
    await vi.waitFor(() => expect(server.games.pubsub['waiting'].has(table.id)).toBe(false), 30_000)
  })
})

it('an HTTP request that offers another upgrade is served as usual', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' }
  const sent = request(`${server.url}/graphql`, { method: 'POST', headers })
  const [reply] = await once(sent.end(JSON.stringify({ query: '{ __typename }' })), 'response')
  expect(await json(reply)).toEqual({ data: { __typename: 'Query' } })
})
