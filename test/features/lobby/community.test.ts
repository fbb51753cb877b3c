import { describe, expect, it } from 'vitest'
import { settleGame } from '../../../src/features/games/settle.js'
import { finished, refusal } from '../../support/client.js'
import { DAY, pass } from '../../support/by-post.js'
import { rest } from '../../support/rest.js'
import { ratedTable } from '../../support/rated.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const names = ({ seats }) => seats.map(({ user }) => user?.name)
const namesOf = (...people) => people.map(({ user }) => user.name)
const invitations = async (person) =>
  (await person.ask('{ myInvitations { nodes { id } } }')).nodes.map(({ id }) => id)
const send = (person, name: string, { id }) =>
  person.ask(`mutation ($id: ID!) { ${name}(input: { gameId: $id }) }`, { id })
const outbox = async (type: string, { id }) => [
  ...(await server.sql`
    SELECT user_id AS "to", data FROM outbox WHERE type = ${type} AND data->>'gameId' = ${id}`),
]

describe('an invitation by name', () => {
  it('is told once, opens a private game, and ends with joining', async () => {
    const [host, guest] = [await server.register(), await server.register('Ёжик Straße')]
    const game = await host.create({ seats: 3 })
    const invite = (name) => host.mutate('invitePlayer', { gameId: game.id, name }, 'invitees { name }')
    expect(await refusal(guest.game(game.id))).toBe('NOT_FOUND')
    expect(await refusal(invite('Nobody at all'))).toBe('NOT_FOUND')
    await invite(' ёжик STRASSE ')
    expect(await invite('Ёжик Straße')).toEqual({ invitees: [{ name: 'Ёжик Straße' }] })
    expect(await outbox('game.invited', game)).toEqual([
      { to: guest.user.id, data: { gameId: game.id, from: host.user.name } },
    ])
    expect(await invitations(guest)).toEqual([game.id])
    expect(await guest.game(game.id, 'invite mySeat')).toEqual({ invite: null, mySeat: null })
    expect(await refusal(guest.mutate('invitePlayer', { gameId: game.id, name: 'x' }))).toBe('FORBIDDEN')

    expect((await guest.mutate('joinGame', { gameId: game.id })).mySeat).toBe(1)
    expect(await invitations(guest)).toEqual([])
    await send(guest, 'leaveGame', game)
    expect(await refusal(guest.game(game.id))).toBe('NOT_FOUND')
  })

  it('can be declined, and lapses at the start', async () => {
    const [host, shy, late] = await server.people(3)
    const game = await host.create()
    for (const name of namesOf(shy, late)) await host.mutate('invitePlayer', { gameId: game.id, name })
    await send(shy, 'declineInvitation', game)
    expect(await refusal(shy.game(game.id))).toBe('NOT_FOUND')
    await host.mutate('startGame', { gameId: game.id })
    expect(await invitations(late)).toEqual([])
    expect(await refusal(late.game(game.id))).toBe('NOT_FOUND')
  })
})

describe('before the start', () => {
  it('those who stay move up, and the last to leave cancels the game', async () => {
    const [first, second, third, fourth] = await server.people(4)
    const game = await first.create({ seats: 5 })
    await second.join(game, 'two')
    await third.join(game, 'three')
    await fourth.join(game)
    for (const person of [second, first]) await send(person, 'leaveGame', game)
    for (const hidden of [game, { id: crypto.randomUUID() }]) {
      const answer = { code: 'NOT_FOUND', message: 'There is no such game.' }
      await expect(send(second, 'leaveGame', hidden)).rejects.toMatchObject(answer)
    }
    const after = await third.game(game.id)
    expect([names(after), after.mySeat, after.fairness.salts]).toEqual([namesOf(third, fourth), 0, ['three']])

    for (const person of [third, fourth]) await send(person, 'leaveGame', game)
    expect(await fourth.game(game.id, 'status ending')).toEqual({ status: 'ABANDONED', ending: 'cancelled' })
    expect(await refusal(first.join(game))).toBe('ILLEGAL_ACTION')
  })

  it('only the host starts with bots or cancels, and neither is undone', async () => {
    const [host, guest] = await server.people(2)
    const [started, cancelled] = [await host.create({ seats: 4 }), await host.create({ seats: 4 })]
    for (const game of [started, cancelled]) await guest.join(game)
    const order = (person, name, { id }) => person.mutate(name, { gameId: id }, 'status bots seats { isBot }')
    expect(await refusal(order(guest, 'startGame', started))).toBe('FORBIDDEN')
    expect(await refusal(order(guest, 'cancelGame', started))).toBe('FORBIDDEN')

    const seats = [false, false, true, true].map((isBot) => ({ isBot }))
    for (let times = 0; times < 2; times++) {
      expect(await order(host, 'startGame', started)).toEqual({ status: 'ACTIVE', bots: 2, seats })
      expect((await order(host, 'cancelGame', cancelled)).status).toBe('ABANDONED')
    }
    expect(await refusal(order(host, 'cancelGame', started))).toBe('ILLEGAL_ACTION')
    expect(await refusal(send(guest, 'leaveGame', started))).toBe('ILLEGAL_ACTION')
    expect(await refusal(order(host, 'startGame', cancelled))).toBe('ILLEGAL_ACTION')
    expect(await refusal(order(host, 'rematch', cancelled))).toBe('ILLEGAL_ACTION')
  })

  it('the next person hosts once the host has deleted their account', async () => {
    const [host, next, last] = await server.people(3)
    const open = () => host.create({ seats: 4 })
    const [started, cancelled, deserted] = [await open(), await open(), await open()]
    for (const game of [started, cancelled, deserted]) {
      for (const guest of [next, last]) await guest.join(game)
    }
    await host.mutate('deleteAccount', {}, '')
    const order = (person, name, { id }) => person.mutate(name, { gameId: id }, 'status')
    // The web client tells the host by this.
    expect((await next.game(started.id, 'seats { standIn }')).seats.slice(0, 2)).toEqual([
      { standIn: true },
      { standIn: false },
    ])
    expect(await refusal(order(last, 'startGame', started))).toBe('FORBIDDEN')
    expect(await order(next, 'startGame', started)).toEqual({ status: 'ACTIVE' })
    expect(await order(next, 'cancelGame', cancelled)).toEqual({ status: 'ABANDONED' })

    for (const guest of [next, last]) await send(guest, 'leaveGame', deserted)
    expect(await last.game(deserted.id, 'status')).toEqual({ status: 'ABANDONED' })
  })
})

it('a rematch is one game on the same terms, kept for the same people', async () => {
  const table = await server.table(2, { circles: 7, visibility: 'PUBLIC' })
  const [loser, winner] = table.players
  const [stranger] = await server.people(1)
  const ask = (person) =>
    person.mutate(
      'rematch',
      { gameId: table.id },
      'id status rematchOf options { circles } seats { user { name } }',
    )
  expect(await refusal(ask(loser))).toBe('ILLEGAL_ACTION')
  await loser.resign(table.id)
  expect(await refusal(ask(stranger))).toBe('FORBIDDEN')

  const next = await ask(winner)
  expect(next).toMatchObject({ status: 'OPEN', rematchOf: table.id, options: { circles: 7 } })
  expect(await ask(winner)).toEqual(next)
  expect((await outbox('game.invited', next)).map(({ to }) => to)).toEqual([loser.user.id])
  expect(await refusal(stranger.mutate('joinGame', { gameId: next.id }))).toBe('FORBIDDEN')
  const joined = await ask(loser)
  expect([joined.id, joined.status, names(joined)]).toEqual([next.id, 'ACTIVE', namesOf(winner, loser)])
})

it('a rematch starts at once if nobody else is to join', async () => {
  const [host, leaver] = await server.people(2)
  const againstBots = await host.create({ seats: 2, bots: 1 })
  const startedEarly = await host.create({ seats: 2 })
  await host.mutate('startGame', { gameId: startedEarly.id })
  const games = [againstBots, startedEarly, await server.table([host, leaver])]
  for (const { id } of games) await host.resign(id)
  await leaver.mutate('deleteAccount', {}, '')
  for (const { id } of games) {
    const ask = () => host.mutate('rematch', { gameId: id }, 'id status seats { isBot }')
    const next = await ask()
    expect(next).toMatchObject({ status: 'ACTIVE', seats: [{ isBot: false }, { isBot: true }] })
    expect(await ask()).toEqual(next)
  }
})

describe('chat', () => {
  const say = (person, { id }, text) => person.mutate('sendMessage', { gameId: id, text }, 'id text')

  it('is written by players, and paged for all who see the game', async () => {
    const table = await server.table(2, { visibility: 'PUBLIC' })
    const [player] = table.players
    for (const text of ['one', " <b>two</b>\n'); -- ", 'three']) await say(player, table, text)
    const page = 'chat(last: 2) { nodes { number text author { name } } pageInfo { hasPreviousPage } }'
    const author = { name: player.user.name }
    expect((await server.nobody.game(table.id, page)).chat).toEqual({
      nodes: [
        { number: 2, text: "<b>two</b>\n'); --", author },
        { number: 3, text: 'three', author },
      ],
      pageInfo: { hasPreviousPage: true },
    })
    expect(await refusal(say(await server.register(), table, 'Hello'))).toBe('FORBIDDEN')
    for (const text of [' ', 'a\0', '\ud800', 'x'.repeat(2001)]) {
      expect(await refusal(say(player, table, text))).toBe('INVALID_INPUT')
    }
  })

  it('tells a fellow player who is mentioned, by the longest name that fits', async () => {
    const people = await Promise.all(['Борис', 'Анна', 'Анна Мария'].map(server.register))
    await server.register('Чужой')
    const table = await server.table(people)
    const text = '@анна мария, @АННА МАРИЯ! @Борис @Чужой @Аннам пишите на почта@анна'
    const { id } = await say(people[0], table, text)
    expect(await outbox('chat.mention', table)).toEqual([
      { to: people[2].user.id, data: { gameId: table.id, messageId: id, from: 'Борис', text } },
    ])
  })
})

describe('ratings', () => {
  const ratings = async (person) => (await person.ask('{ me { ratings { title mu games wins } } }')).ratings

  it('count a game between people once, and rank its players', async () => {
    const table = await ratedTable(server, 3, { title: 'COSMOS' })
    for (const player of table.players.slice(0, 2)) await player.resign(table.id)
    await server.work()
    const settled = await Promise.all(table.players.map(ratings))
    expect(settled.flat()).toMatchObject([0, 0, 1].map((wins) => ({ title: 'COSMOS', games: 1, wins })))
    expect(settled[0][0].mu).toBeLessThan(25)
    expect(settled[2][0].mu).toBeGreaterThan(25)
    await settleGame(server.games, await server.games.load(table.id))
    expect(await Promise.all(table.players.map(ratings))).toEqual(settled)

    const board = (after) =>
      server.nobody.ask(
        `query ($after: String) { leaderboard(title: COSMOS, first: 2, after: $after) {
          nodes { rank user { name } } pageInfo { endCursor } } }`,
        { after },
      )
    const top = await board(null)
    expect([...top.nodes, ...(await board(top.pageInfo.endCursor)).nodes]).toEqual(
      namesOf(...table.players.toReversed()).map((name, index) => ({ rank: index + 1, user: { name } })),
    )
  })

  it('are settled later if a worker dies halfway', async () => {
    const table = await ratedTable(server)
    await table.players[0].resign(table.id)
    await server.sql`ALTER TABLE ratings ADD CONSTRAINT crash CHECK (false) NOT VALID`
    await server.work()
    await server.sql`ALTER TABLE ratings DROP CONSTRAINT crash`
    expect(server.logged.join()).toContain('crash')
    expect(await ratings(table.players[1])).toEqual([])
    await pass(server, 60)
    expect(await ratings(table.players[1])).toMatchObject([{ games: 1, wins: 1 }])
  })

  it('ignore a game with a bot in it', async () => {
    const people = await server.people(2)
    const { id } = await ratedTable(server, people, { seats: 3, bots: 1 })
    for (const person of people) await person.resign(id)
    await server.work()
    expect(await people[0].game(id, 'status unratedReason')).toEqual({
      status: 'FINISHED',
      unratedReason: 'BOTS',
    })
    expect(await Promise.all(people.map(ratings))).toEqual([[], []])
  })
})

it('a deleted account leaves no message, invitation or rating', async () => {
  const table = await ratedTable(server)
  const [leaver, rival] = table.players
  for (const person of table.players)
    await person.mutate('sendMessage', { gameId: table.id, text: person.user.name }, 'id')
  await rival.resign(table.id)
  await server.work()
  const open = await rival.create()
  await rival.mutate('invitePlayer', { gameId: open.id, name: leaver.user.name })
  const ratings = () => server.sql`SELECT FROM ratings WHERE user_id = ${leaver.user.id}`
  expect(await ratings()).toHaveLength(1)

  await leaver.mutate('deleteAccount', {}, '')
  expect((await rival.game(table.id, 'chat { nodes { text } }')).chat.nodes).toEqual([
    { text: rival.user.name },
  ])
  expect(await rival.game(open.id, 'invitees { name }')).toEqual({ invitees: [] })
  expect(await ratings()).toHaveLength(0)
})

it('netWorthHistory has the start of each round and the end, however often it is asked', async () => {
  const table = await server.table(2, { circles: 3 })
  const page = async (window: string, fields: string) =>
    (await table.read(`netWorthHistory(${window}) { ${fields} }`)).netWorthHistory
  const history = async () => (await page('first: 500', 'nodes { round seq final netWorths }')).nodes
  const worths = ({ seats }) => seats.map(({ netWorth }) => netWorth)
  const expected = []
  for (const round of [1, 2, 3]) {
    const game = await table.playUntil(({ circle }) => circle === round, 'buy')
    expected.push({ round, seq: game.seq, final: false, netWorths: worths(game) })
    if (round < 3) expect(await history()).toEqual(expected)
  }
  const end = await table.playUntil(finished, 'buy')
  expect(await history()).toEqual([
    ...expected,
    { round: 3, seq: end.seq, final: true, netWorths: worths(end) },
  ])

  expect(await page('last: 2', 'edges { cursor node { round final } }')).toEqual({
    edges: [
      { cursor: '3', node: { round: 3, final: false } },
      { cursor: '4', node: { round: 3, final: true } },
    ],
  })
  expect(await rest(table.players[0], `GET /v1/games/${table.id}/net-worth?first=2&after=1`)).toEqual({
    items: expected.slice(1),
    pageInfo: { hasPreviousPage: true, hasNextPage: true, startCursor: '2', endCursor: '3' },
  })
  expect(await refusal(page('first: 501', 'nodes { round }'))).toBe('LIMIT_EXCEEDED')
})

it('a game that does not fill expires after 14 days', async () => {
  // The games above would otherwise be played out by their clocks.
  await server.sql`DELETE FROM decisions`
  const [host] = await server.people(1)
  const { id } = await host.create()
  await pass(server, 14 * DAY - 1)
  const expiresAt = new Date(server.clock().getTime() + 1000).toISOString()
  expect(await host.game(id, 'status expiresAt')).toEqual({ status: 'OPEN', expiresAt })
  await pass(server, 1)
  expect(await host.game(id, 'status ending')).toEqual({ status: 'ABANDONED', ending: 'expired' })
})
