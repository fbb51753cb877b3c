import { describe, expect, it, vi } from 'vitest'
import { feedTopic } from '../../src/features/notifications/feed/topic.js'
import { DAY } from '../../src/infra/clock.js'
import { refusal } from '../support/client.js'
import { connect, MOVES } from '../support/live.js'
import { testServer } from '../support/server.js'

const server = await testServer()
/** It hears no NOTIFY, so only its fallback poll can tell it of a change. */
const deaf = await testServer({ clock: server.clock })
vi.spyOn(deaf.sql, 'listen').mockRejectedValue(new Error('no LISTEN here'))
Object.assign(deaf.games.pubsub, { fallbackPollMs: 20 })

const statements: string[] = []
deaf.sql.options.debug = (_, text) => statements.push(text)
const isPoll = (text) => text.includes('AS stamps')

/** Waits until a few polls in a row have woken nobody. */
async function untilIdle() {
  statements.length = 0
  await vi.waitUntil(() => statements.length >= 20 && statements.slice(-20).every(isPoll), 60_000)
}

async function programOf(person, input = {}) {
  const terms = { name: 'Program', scopes: ['READ'], ...input }
  const { secret, token } = await person.mutate('createToken', terms, 'secret token { id }')
  return { program: person.at(deaf.url, { authorization: `Bearer ${secret}` }), tokenId: token.id }
}

describe('without messages between processes', () => {
  it('idle subscriptions read nothing, and each kind learns of a change', async () => {
    const table = await server.table()
    const { player } = await table.due()
    const rival = table.players.find((each) => each !== player)
    const { watch } = connect((await programOf(rival)).program)
    const gameId = table.id
    const moves = watch(MOVES, { gameId, afterSeq: 0 })
    const game = watch('subscription ($gameId: ID!) { gameChanged(gameId: $gameId) { seq } }', { gameId })
    const turns = watch('subscription { myTurn { id } }')
    const waiting = watch('subscription { waitingGamesChanged { count } }')
    await server.work()
    const feed = watch('subscription { feed { type } }')
    expect(await Promise.all([moves.next(), game.next(), waiting.next()])).toMatchObject([
      { seq: 1 },
      { seq: 1 },
      { count: 0 },
    ])
    await vi.waitUntil(() => deaf.games.pubsub['waiting'].has(feedTopic(rival.user.id).name), 60_000)
    await untilIdle()

    await table.playUntil(({ decisions }) => decisions.some(({ seat }) => table.players[seat] === rival))
    await server.work()
    expect((await moves.next()).seq).toBe(2)
    expect((await game.next()).seq).toBeGreaterThan(1)
    expect(await turns.next()).toEqual({ id: gameId })
    expect(await waiting.next()).toEqual({ count: 1 })
    expect(await feed.next()).toEqual({ type: 'turn.due' })
  })

  it('a vacation that runs out is told, although nothing is written', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: 3 * DAY } })
    const [host, guest] = table.players
    await host.mutate('startVacation', { days: 1 }, 'until')
    const query = 'subscription ($gameId: ID!) { gameChanged(gameId: $gameId) { seats { awayUntil } } }'
    const game = connect(guest.at(deaf.url)).watch(query, { gameId: table.id })
    expect((await game.next()).seats[0].awayUntil).not.toBeNull()
    await untilIdle()
    server.advance(DAY + 1)
    expect((await game.next()).seats[0].awayUntil).toBeNull()
  })

  it.each([
    ['is revoked', (person, tokenId) => person.mutate('revokeToken', { id: tokenId }, 'id')],
    ['expires', () => server.advance(3_601)],
  ])("a program's idle subscription ends when its token %s", async (_, end) => {
    const person = await server.register()
    const { program, tokenId } = await programOf(person, { expiresInSeconds: 3_600 })
    const waiting = connect(program).watch('subscription { waitingGamesChanged { count } }')
    await waiting.next()
    await untilIdle()
    await end(person, tokenId)
    expect(await refusal(waiting.next())).toBe('UNAUTHENTICATED')
  })
})
