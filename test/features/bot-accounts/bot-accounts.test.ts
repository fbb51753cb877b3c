import { describe, expect, it } from 'vitest'
import { rebuildRatings } from '../../../src/features/ratings/rebuild.js'
import { backUp, connect, restore } from '../../backup/support.js'
import { ratedTable } from '../../support/rated.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const ADMIN_TOKEN = 'an-admin-token-that-is-long-enough'
const server = await testServer({ env: { MAKLER_ADMIN_TOKEN: ADMIN_TOKEN } })
const other = await testServer({ clock: server.clock })
const admin = server.nobody.at(server.url, { authorization: `Bearer ${ADMIN_TOKEN}` })

const declare = (account) => account.ask('mutation { becomeBot { isBot } }')
const newBot = async () => {
  const account = await server.register()
  await declare(account)
  return account
}

describe('becoming a bot', () => {
  it('takes a sign-in, can be repeated, and must come before a seat or a league', async () => {
    const [account, seated, member] = await server.people(3)
    const { secret } = await rest(account, 'POST /v1/me/tokens', { name: 'Program', scopes: ['PLAY'] })
    await expect(
      declare(account.at(server.url, { authorization: `Bearer ${secret}` })),
    ).rejects.toMatchObject({ reason: 'SCOPE_NEEDED' })
    expect(await rest(account, 'GET /v1/me/can-become-bot')).toEqual({ canBecomeBot: true })
    expect(await rest(account, 'POST /v1/me/bot')).toMatchObject({ isBot: true })
    await account.create()
    expect(await declare(account)).toEqual({ isBot: true })

    await seated.create()
    const { invite } = await seated.mutate(
      'createLeague',
      { name: 'Cup', rounds: 1, title: 'MANAGER', seats: 2 },
      'invite',
    )
    await member.mutate('joinLeague', { invite }, 'id')
    for (const person of [seated, member]) {
      expect(await person.ask('{ canBecomeBot }')).toBe(false)
      await expect(declare(person)).rejects.toMatchObject({ reason: 'ACCOUNT_HAS_PLAYED' })
    }
  })

  it('shows wherever the account does, also in a process that knew it as a person', async () => {
    const [host, bot] = await server.people(2)
    const game = await host.create({ orders: 'ASSIST' })
    await host.at(other.url).mutate('invitePlayer', { gameId: game.id, name: bot.user.name })
    await bot.at(other.url).ask('{ me { id } }')
    await declare(bot)
    const marked = { id: bot.user.id, isBot: true }
    expect((await host.at(other.url).game(game.id, 'invitees { id isBot }')).invitees).toEqual([marked])
    await bot.at(other.url).join(game)
    await bot.mutate('sendMessage', { gameId: game.id, text: 'Beep' }, 'id')
    expect(
      await host
        .at(other.url)
        .game(game.id, 'seats { isBot user { id isBot } } chat { nodes { author { id isBot } } }'),
    ).toEqual({
      seats: [
        { isBot: false, user: { id: host.user.id, isBot: false } },
        { isBot: false, user: marked },
      ],
      chat: { nodes: [{ author: marked }] },
    })

    const league = await bot.mutate(
      'createLeague',
      { name: 'Cup', rounds: 1, title: 'MANAGER', seats: 2 },
      'invite',
    )
    expect(
      await bot.mutate('joinLeague', league, 'organiser { id isBot } standings { user { id isBot } }'),
    ).toEqual({ organiser: marked, standings: [{ user: marked }] })
    await host.mutate('blockUser', { userId: bot.user.id }, '')
    expect((await host.ask('{ blockedUsers { nodes { id isBot } } }')).nodes).toEqual([marked])
    expect(await rest(server.nobody, `GET /v1/users/${bot.user.id}`)).toMatchObject(marked)
    const seen = await admin.ask(`{ admin {
      users(search: "${bot.user.id}") { nodes { id isBot } }
      games(search: "${game.id}") { nodes { seats { user { id isBot } } } } } }`)
    expect([seen.users.nodes[0], seen.games.nodes[0].seats[1].user]).toEqual([marked, marked])
  })

  it("starts the account with manual orders, whatever the host's choice", async () => {
    const table = await server.table([await server.register(), await newBot()], { orders: 'ASSIST' })
    const presets = table.players.map(
      async (each) => (await each.game(table.id, 'myOrders { preset }')).myOrders.preset,
    )
    expect(await Promise.all(presets)).toEqual(['ASSIST', 'MANUAL'])
  })
})

it('lists a bot in every process while it calls, with few writes, and for 30 seconds more', async () => {
  const [first, second, person] = [await newBot(), await newBot(), await server.register()]
  const listed = async () =>
    (await rest(other.nobody, 'GET /v1/online-bots')).items.map(({ id }) => id).sort()
  const stay = (account) => rest(account, 'PUT /v1/me/online')
  const version = () =>
    server.sql`SELECT xmin::text, xmax::text FROM online_bots WHERE user_id = ${first.user.id}`
  await expect(stay(person)).rejects.toMatchObject({ reason: 'NOT_A_BOT_ACCOUNT' })
  for (const bot of [first, second]) await stay(bot)
  const both = [first.user.id, second.user.id].sort()
  expect(await listed()).toEqual(both)
  const { items, pageInfo } = await rest(person, 'GET /v1/online-bots?first=1')
  const next = await rest(person, `GET /v1/online-bots?after=${pageInfo.endCursor}`)
  expect([...items, ...next.items].map(({ id }) => id)).toEqual(both)

  const written = await version()
  server.advance(4)
  await stay(first)
  expect(await version()).toEqual(written)
  server.advance(16)
  await stay(first)
  server.advance(11)
  expect(await listed()).toEqual([first.user.id])
  await rest(first, 'DELETE /v1/me/online')
  await stay(second)
  await admin.mutate('suspendUser', { userId: second.user.id, reason: 'Spam' }, 'id')
  expect(await listed()).toEqual([])
})

it('ranks bot accounts apart, and leaves a game between the two kinds unrated, also after a rebuild', async () => {
  const [people, bots] = [await server.people(2), [await newBot(), await newBot()]]
  const reasons = []
  for (const pair of [people, bots, bots, [bots[0], people[0]]]) {
    const table = await ratedTable(server, pair, { title: 'COSMOS' })
    await pair[1].resign(table.id)
    reasons.push((await table.read('unratedReason')).unratedReason)
    server.advance(1)
  }
  expect(reasons).toEqual([null, null, null, 'PEOPLE_AND_BOTS'])
  const board = async (query = '') =>
    (await rest(server.nobody, `GET /v1/titles/COSMOS/leaderboard${query}`)).items.map(
      ({ user, rank, games }) => [user.id, user.isBot, rank, games],
    )
  for (const settle of [server.work, () => rebuildRatings(server.games)]) {
    await settle()
    expect(await board()).toEqual(people.map(({ user }, place) => [user.id, false, place + 1, 1]))
    expect(await board('?bots=true')).toEqual(bots.map(({ user }, place) => [user.id, true, place + 1, 2]))
  }
})

describeWithServices('on PostgreSQL', () => {
  it('a join that races the declaration either seats a bot or prevents it, and a backup keeps the outcome', async () => {
    const options = { databaseUrl: await freshDatabase() }
    const [one, two] = [await testServer(options), await testServer(options)]
    const host = await one.register()
    for (let round = 0; round < 8; round++) {
      const [account, game] = [await one.register(), await host.create()]
      await host.mutate('invitePlayer', { gameId: game.id, name: account.user.name })
      const joining = account.at(two.url).join(game)
      // Each read puts the declaration a little later.
      for (let read = 0; read < round; read++) await one.sql`SELECT pg_sleep(0.002)`
      const { isBot, reason } = await declare(account).catch((error) => error)
      await joining
      expect(isBot ? 'ACCOUNT_HAS_PLAYED' : reason).toBe('ACCOUNT_HAS_PLAYED')
      for (const { url } of [one, two])
        expect(await host.at(url).game(game.id, 'rated seats { user { isBot } }')).toEqual({
          rated: !isBot,
          seats: [{ user: { isBot: false } }, { user: { isBot: !!isBot } }],
        })
    }
    const bot = await one.register()
    await declare(bot)
    const url = await freshDatabase()
    await restore(await backUp({ url: one.databaseUrl }), connect({ url }))
    expect(await connect({ url })`SELECT is_bot FROM users WHERE id = ${bot.user.id}`).toEqual([
      { is_bot: true },
    ])
  })
})
