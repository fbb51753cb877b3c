import { describe, expect, it } from 'vitest'
import { settleGame } from '../../../src/features/games/settle.js'
import { rebuildRatings } from '../../../src/features/ratings/rebuild.js'
import { isGiveaway } from '../../../src/rules/mechanics/trade/giveaway.js'
import { DAY, pass } from '../../support/by-post.js'
import { refusal } from '../../support/client.js'
import { playToRound, playUntil, ratedTable } from '../../support/rated.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { answer, propose } from '../deals/support.js'

const ADMIN_TOKEN = 'an-admin-token-that-is-long-enough'
const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off', MAKLER_ADMIN_TOKEN: ADMIN_TOKEN } })
const admin = server.nobody.at(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })

const ratings = async (person, fields = 'games wins') =>
  (await person.ask(`{ me { ratings { ${fields} } } }`)).ratings
const reasonOf = async (table) => (await table.read('unratedReason')).unratedReason
const profile = ({ user }, fields: string) =>
  server.nobody.ask(`query ($name: String!) { user(name: $name) { ${fields} } }`, { name: user.name })

async function beat(winner, loser, terms = {}) {
  const table = await ratedTable(server, [winner, loser], terms)
  await loser.resign(table.id)
  server.advance(1)
  return table
}

describe('a game is unrated', () => {
  it('if its host says so, also in its invitation and its rematch', async () => {
    const [host, guest] = await server.people(2)
    const table = await beat(host, guest, { rated: false })
    const { invite } = await table.read('invite')
    expect(await server.nobody.ask(`{ invitation(code: "${invite}") { rated } }`)).toEqual({ rated: false })
    expect(await guest.mutate('rematch', { gameId: table.id }, 'rated unratedReason')).toEqual({
      rated: false,
      unratedReason: 'HOST_CHOICE',
    })
    await server.work()
    await rebuildRatings(server.games)
    expect(await ratings(host)).toEqual([])
  })

  it('if it ends before round 3, or a player only resigns, or nobody moves by hand (C53)', async () => {
    const people = await server.people(3)
    const pair = people.slice(0, 2)
    const resigned = await server.table(pair)
    expect(await resigned.read('rated unratedReason')).toEqual({ rated: true, unratedReason: null })
    await pair[1].resign(resigned.id)
    const short = await server.table(pair, { circles: 2 })
    await playToRound(server, short)
    const padded = await server.table(people, { circles: 3 })
    await people[2].resign(padded.id)
    expect(await reasonOf(padded)).toBe('NO_MOVE_BY_HAND')
    await playToRound(server, padded, 4)
    const unattended = await server.table(pair, { circles: 3, orders: 'AUTOPILOT' })
    await server.work()
    await rebuildRatings(server.games)

    const verdicts = [resigned, short, padded, unattended].map((table) => table.read('status unratedReason'))
    expect(await Promise.all(verdicts)).toEqual(
      ['TOO_SHORT', 'TOO_SHORT', 'NO_MOVE_BY_HAND', 'NO_MOVE_BY_HAND'].map((unratedReason) => ({
        status: 'FINISHED',
        unratedReason,
      })),
    )
    expect(await ratings(pair[0])).toEqual([])
  })

  /** After round 2, in its own turn or the other's, seat 0 buys a cheap plot of seat 1. */
  async function buyPlot(inTurnOf: number, priceOf: (worth: number) => number) {
    const table = await server.table(2, { title: 'BUSINESS' })
    const hasPlot = ({ state }) => state.deeds.some(({ owner }) => owner === 1)
    await playUntil(
      server,
      table,
      (match) =>
        match.state.round >= 3 &&
        hasPlot(match) &&
        match.decisions[0].kind === 'turn' &&
        match.state.turn.seat === inTurnOf,
      ({ seat, actions }) =>
        seat === 1 &&
        actions.some(({ kind, cashDelta }) => kind === 'buy' && cashDelta >= -10_000) && { kind: 'buy' },
    )
    const { seats, tradable } = await table.read('seats { netWorth } tradable { item }')
    const offer = { to: 1, give: { cash: priceOf(seats[0].netWorth) }, take: { items: [tradable[0].item] } }
    const deal = await answer(table.players[1], await propose(table.players[0], table, offer))
    expect(deal.status).toBe('DONE')
    return table
  }

  it.for([0, 1])(
    'from the moment that either side of a trade gives its worth away (C54, turn of seat %s)',
    async (seat) => {
      const table = await buyPlot(seat, (worth) => Math.floor(worth / 2) + 1)
      expect(
        await table.players[1]
          .at(server.url, { 'accept-language': 'ru' })
          .game(table.id, 'status rated unratedReasonText'),
      ).toEqual({
        status: 'ACTIVE',
        rated: false,
        unratedReasonText: expect.stringContaining('половины капитала'),
      })
      await table.players[0].resign(table.id)
      await server.work()
      await rebuildRatings(server.games)
      expect(await reasonOf(table)).toBe('LOPSIDED_TRADE')
      expect(await ratings(table.players[1])).toEqual([])
    },
  )

  it('but not for a trade that gives away just half, or that gets a quarter back', async () => {
    expect(await reasonOf(await buyPlot(0, (worth) => Math.floor(worth / 2)))).toBeNull()
    const { title, match } = await server.games.load((await server.table()).id)
    const { state } = match.fork()
    const [from, to] = state.order
    const trade = (cash: number) => {
      state.turn.offer = { to, give: { items: [], cash: 16_000 }, take: { items: [], cash } }
      return isGiveaway(title, state)
    }
    expect([state.turn.seat, trade(3_999), trade(4_000)]).toEqual([from, true, false])
  })
})

it('a rating is established by five games against three people, and a suspended one is not listed (C57)', async () => {
  const [champion, regular, ...others] = await server.people(4)
  const terms = { title: 'EMPIRE' }
  for (let game = 0; game < 3; game++) await beat(champion, regular, terms)
  await beat(champion, others[0], terms)
  await beat(regular, others[0], terms)
  await beat(regular, others[1], terms)
  await beat(champion, regular, terms)
  await server.work()
  const fields = 'games provisional rank establishedRank'
  expect(await ratings(champion, fields)).toEqual([
    { games: 5, provisional: true, rank: 1, establishedRank: null },
  ])
  expect(await ratings(regular, fields)).toMatchObject([{ games: 6, provisional: false, establishedRank: 1 }])

  const board = async (filter = '') =>
    (await server.nobody.ask(`{ leaderboard(title: EMPIRE ${filter}) { nodes { rank user { id } } } }`)).nodes
  expect(await board('provisional: false')).toMatchObject([{ user: { id: regular.user.id } }])
  expect(await board('provisional: true')).toHaveLength(3)
  const before = await board()
  await admin.mutate('suspendUser', { userId: champion.user.id }, 'id')
  expect(await board()).toEqual(before.slice(1).map(({ rank, user }) => ({ rank: rank - 1, user })))
  await admin.mutate('reinstateUser', { userId: champion.user.id }, 'id')
  expect(await board()).toEqual(before)
})

it("annulling an account's games leaves its rivals as if they had never been played", async () => {
  const [cheat, victim, third] = await server.people(3)
  const stolen = await beat(cheat, victim)
  const honest = await beat(victim, third)
  const running = await server.table([cheat, third])
  await server.work()
  const changes = async (table) => (await table.read('ratingChanges { seat before after }')).ratingChanges
  const first = await changes(stolen)
  expect(first).toMatchObject([0, 1].map((seat) => ({ seat, before: 0 })))
  expect((await changes(honest))[0].before).toBe(first[1].after)
  const unsettled = await server.games.load((await beat(cheat, third)).id)

  const annul = () => admin.mutate('annulGames', { userId: cheat.user.id, reason: 'A farm' }, 'games')
  expect([await annul(), await annul()]).toEqual([{ games: 3 }, { games: 0 }])
  await settleGame(server.games, unsettled)
  expect(await ratings(cheat)).toEqual([])
  await server.work()
  expect(await Promise.all([stolen, running, honest].map(reasonOf))).toEqual(['ANNULLED', 'ANNULLED', null])
  expect([await changes(stolen), await changes(honest)]).toEqual([[], first])
  expect(await ratings(victim, 'games score')).toEqual([{ games: 1, score: first[0].after }])
  expect(
    (await admin.ask('{ admin { auditLog(first: 1) { nodes { action subject reason } } } }')).auditLog.nodes,
  ).toEqual([{ action: 'annulGames', subject: cheat.user.id, reason: 'A farm' }])
})

it('a profile has finished public games alone, and counts moves and missed deadlines', async () => {
  const [anna, boris] = await server.people(2)
  const older = await beat(anna, boris, { visibility: 'PUBLIC' })
  await beat(anna, boris)
  const newer = await beat(boris, anna, { visibility: 'PUBLIC' })
  await server.table([anna, boris], { visibility: 'PUBLIC' })
  const page = (after = '') =>
    rest(server.nobody, `GET /v1/users/${anna.user.id}/finished-games?first=1${after}`)
  const first = await page()
  const second = await page(`&after=${first.pageInfo.endCursor}`)
  expect([first.items[0].id, second.items[0].id, second.pageInfo.hasNextPage]).toEqual([
    newer.id,
    older.id,
    false,
  ])

  const table = await server.table(2, { clock: { decisionSeconds: DAY } })
  const { player: prompt } = await table.step()
  const { player: late } = await table.due()
  await pass(server, DAY)
  const punctuality = async (person) => (await profile(person, 'punctuality { inTime missed }')).punctuality
  expect(await punctuality(prompt)).toMatchObject({ inTime: 1 })
  expect(await punctuality(late)).toMatchObject({ missed: 1 })
})

it('«федор» finds «Фёдор» in every search, unless a «Федор» is there', async () => {
  const [host, fyodor] = [await server.register(), await server.register('Фёдор')]
  const find = (name: string) => profile({ user: { name } }, 'name')
  expect(await find('федор')).toEqual({ name: 'Фёдор' })
  expect(await refusal(find('федо'))).toBe('NOT_FOUND')
  expect(await refusal(find('\0'))).toBe('INVALID_INPUT')
  const game = await host.create()
  expect(await host.mutate('invitePlayer', { gameId: game.id, name: 'федор' }, 'invitees { name }')).toEqual({
    invitees: [{ name: 'Фёдор' }],
  })
  await fyodor.join(game)
  await host.mutate('sendMessage', { gameId: game.id, text: '@федор, ходи' }, 'id')
  expect(
    await server.sql`SELECT FROM outbox WHERE type = 'chat.mention' AND user_id = ${fyodor.user.id}`,
  ).toHaveLength(1)
  expect(
    await admin.ask(
      '{ admin { users(search: "федо") { nodes { name } } games(search: "федо") { nodes { id } } } }',
    ),
  ).toEqual({
    users: { nodes: [{ name: 'Фёдор' }] },
    games: { nodes: [{ id: game.id }] },
  })

  // As 1.0.0 allowed it.
  await server.sql`UPDATE users SET name = 'Федор', name_key = 'федор' WHERE id = ${host.user.id}`
  expect([await find('федор'), await find('фёдор')]).toEqual([{ name: 'Федор' }, { name: 'Фёдор' }])
})
