import { beforeAll, expect, it } from 'vitest'
import { parseExport } from '../../../src/features/games/export/parse.js'
import { advanceLeague } from '../../../src/features/leagues/rounds.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { backUp, connect, restore } from '../../backup/support.js'
import type { Client } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const LEAGUE = `id invite name status round memberCount
  standings { rank points played status isDropout user { id name } }
  tables { gameId status players { place user { id } } }
  organiserActs { nodes { kind round user { id } replacement { id } } }`
const TERMS = { name: 'Cup', rounds: 2, title: 'MANAGER', seats: 2, orders: 'MANUAL' }

const server = await testServer({ env: { MAKLER_RATE_LIMIT: 'off' } })
const reasonOf = (request: Promise<unknown>) =>
  request.then(
    () => 'accepted',
    (error) => error.reason ?? Promise.reject(error),
  )
const read = (client: Client, { id }, fields = LEAGUE) =>
  client.ask(`query ($id: ID!) { league(id: $id) { ${fields} } }`, { id })
const join = (client: Client, invite: string) => client.mutate('joinLeague', { invite }, 'id')

async function open(at, count: number, terms = {}) {
  const [organiser, ...members] = await at.people(count + 1)
  const league = await organiser.mutate('createLeague', { ...TERMS, ...terms }, LEAGUE)
  await Promise.all(members.map((member) => join(member, league.invite)))
  const playersAt = (table): Client[] =>
    table.players.map(({ user }) => members.find((each) => each.user.id === user.id))
  return {
    organiser,
    members,
    league,
    playersAt,
    start: (client = organiser) => client.mutate('startLeague', { leagueId: league.id }, LEAGUE),
    /** The seats finish in their order. */
    async playOut(table) {
      for (const player of playersAt(table).slice(1).reverse()) await player.resign(table.gameId)
    },
  }
}

it('runs from its link to its standings, and tells members and the organiser', async () => {
  const terms = {
    seats: 3,
    circles: 30,
    manager: { edition: 'ODESSA' },
    figures: [{ key: 'startingCash', value: 70_000 }],
  }
  const { organiser, members, league, start, playOut, playersAt } = await open(server, 5, terms)
  await server.sql`UPDATE users SET name = '=1+1;@A1' WHERE id = ${members[0].user.id}`
  for (const client of [organiser, members[0]])
    await client.subscribe('https://hooks.test/', [
      'league.round_started',
      'league.finished',
      'game.finished',
    ])
  await rest(members[1], 'PUT /v1/me/chat-webhook', { channel: 'SLACK', url: 'https://chat.test/' })

  expect(await reasonOf(start(members[0]))).toBe('NOT_THE_ORGANISER')
  const { tables } = await start()
  expect(tables.map(({ players }) => players.length)).toEqual([3, 2])
  expect(await reasonOf(join(await server.register(), league.invite))).toBe('LEAGUE_STARTED')
  expect(
    await organiser.game(
      tables[0].gameId,
      'mySeat decisions { seat } seats { cash } options { circles fixedOrder }',
    ),
  ).toMatchObject({
    mySeat: null,
    decisions: [{ seat: 0 }],
    seats: Array(3).fill({ cash: 70_000 }),
    options: { circles: 30, fixedOrder: true },
  })

  await playOut(tables[0])
  await server.work()
  expect((await read(organiser, league)).round).toBe(1)
  await playOut(tables[1])
  await server.work()
  const second = await read(organiser, league)
  expect(second.standings.map(({ points }) => points)).toEqual([100, 100, 50, 0, 0])
  for (const table of second.tables) await playOut(table)
  // A chat is sent one message at a time.
  for (let minute = 0; minute < 6; minute++) {
    await server.work()
    server.advance(60)
  }

  const { status, standings, invite, games } = await read(
    members[0],
    league,
    `${LEAGUE} games { nodes { id } }`,
  )
  expect([status, invite, games.nodes.length]).toEqual(['FINISHED', null, 2])
  expect(standings.map(({ played }) => played)).toEqual([2, 2, 2, 2, 2])
  expect((await rest(organiser, `GET /v1/leagues/${league.id}/games`)).items).toHaveLength(4)
  expect((await rest(members[0], 'GET /v1/me/leagues')).items).toMatchObject([{ id: league.id }])

  const hooks = server.posts.map(({ body }) => JSON.parse(body)).filter(({ type }) => type)
  const toldTo = ({ user }) =>
    hooks
      .filter(({ data }) => data.userId === user.id)
      .map(({ type, data }) => [type, data.round ?? data.rank])
  const rounds = [1, 2].map((round) => ['league.round_started', round])
  const { rank } = standings.find(({ user }) => user.id === members[0].user.id)
  expect(toldTo(organiser)).toEqual([...rounds, ['league.finished', null]])
  expect(toldTo(members[0])).toEqual([...rounds, ['league.finished', rank]])
  const own = tables.find((table) => playersAt(table).includes(members[0]))
  expect(hooks.find(({ data }) => data.gameId === own.gameId).data.places).toMatchObject(
    own.players.map(({ user }, seat) => ({ seat, place: seat + 1, userId: user.id })),
  )
  expect(server.posts.find(({ body }) => body.includes('The league is over')).body).toContain(
    `/leagues/${league.id}`,
  )

  const rows = (await rest(organiser, `GET /v1/leagues/${league.id}/results.csv`)).trim().split('\r\n')
  expect(rows).toHaveLength(11)
  expect(rows.find((row) => row.includes(members[0].user.id))).toContain(`,"'=1+1;'@A1",`)
  expect(server.logged).toEqual([])
})

it('lets the organiser watch, write, extend, replace and end, and shows members those acts', async () => {
  const { organiser, league, start, playersAt } = await open(server, 6, { rounds: 3 })
  const { tables } = await start()
  const [{ gameId }] = tables
  const [first, dropout] = playersAt(tables[0])
  const [newcomer, late] = await server.people(2)
  const WATCHED = 'myOrders { preset } fairness { seed } invite decisions { deadline actions { kind } }'
  const before = await organiser.game(gameId, WATCHED)
  expect(before).toMatchObject({
    myOrders: null,
    fairness: { seed: null },
    invite: null,
    decisions: [{ actions: [] }],
  })
  expect(await reasonOf(organiser.game(gameId).then(() => newcomer.game(gameId)))).toBe('NO_SUCH_GAME')
  await organiser.mutate('sendMessage', { gameId, text: 'Play on' }, 'id')

  expect(await reasonOf(first.mutate('extendTableDeadline', { gameId, seconds: 60 }))).toBe(
    'NOT_THE_ORGANISER',
  )
  const after = await organiser.mutate('extendTableDeadline', { gameId, seconds: 60 }, WATCHED)
  expect(Date.parse(after.decisions[0].deadline) - Date.parse(before.decisions[0].deadline)).toBe(60_000)

  const offer = ({ user }) =>
    organiser.mutate('offerLeaguePlace', { leagueId: league.id, userId: user.id }, 'code')
  expect(await reasonOf(offer(dropout))).toBe('NOT_A_DROPOUT')
  server.advance(1)
  await dropout.mutate('leaveLeague', { leagueId: league.id }, '')
  const { code } = await offer(dropout)
  expect(await reasonOf(join(playersAt(tables[1])[0], code))).toBe('ALREADY_A_MEMBER')
  await join(newcomer, code)
  expect((await newcomer.game(gameId)).mySeat).toBe(1)
  expect(await reasonOf(join(late, code))).toBe('NO_SUCH_LEAGUE_INVITE')

  // A member who is removed keeps the seat that they are playing.
  const [removed, aborter] = playersAt(tables[1])
  server.advance(1)
  await organiser.mutate('removeLeagueMember', { leagueId: league.id, userId: removed.user.id }, 'id')
  server.advance(1)
  await join(late, (await offer(removed)).code)
  expect((await removed.game(tables[1].gameId)).mySeat).toBe(0)

  server.advance(1)
  await organiser.mutate('endTable', { gameId, scored: true })
  const second = { gameId: tables[1].gameId }
  expect(await reasonOf(aborter.mutate('abortGame', second))).toBe('CANNOT_ABORT_LEAGUE_TABLE')
  server.advance(1)
  await organiser.mutate('endTable', second)
  server.advance(1)
  await organiser.mutate('endTable', { gameId: tables[2].gameId })
  const saved = await (await organiser.get(`/v1/games/${gameId}/export`)).arrayBuffer()
  expect(verifyExport(titles, parseExport(Buffer.from(saved)))).toMatchObject({ sound: true })
  await server.work()

  const next = await read(first, league)
  expect(next.organiserActs.nodes.map(({ kind }) => kind).reverse()).toEqual([
    ...[
      'DEADLINE_EXTENDED',
      'MEMBER_REPLACED',
      'MEMBER_REMOVED',
      'MEMBER_REPLACED',
      'TABLE_SCORED',
      'TABLE_ENDED',
      'TABLE_ENDED',
    ],
  ])
  const scorers = next.standings
    .filter(({ played }) => played > 0)
    .map(({ user, points }) => [user.id, points])
  expect(scorers).toEqual([
    [first.user.id, 50],
    [newcomer.user.id, 50],
  ])
  const seated = next.tables.flatMap(({ players }) => players.map(({ user }) => user.id))
  expect([next.round, seated.length]).toEqual([2, 6])
  expect([newcomer, late, dropout, removed].map(({ user }) => seated.includes(user.id))).toEqual([
    true,
    true,
    false,
    false,
  ])

  await organiser.mutate('cancelLeague', { leagueId: league.id }, 'id')
  await first.resign(next.tables.find((table) => playersAt(table).includes(first)).gameId)
  await server.work()
  const cancelled = await read(first, league)
  expect([cancelled.status, cancelled.standings]).toEqual([
    'CANCELLED',
    next.standings.map((each) => ({ ...each, isDropout: false })),
  ])
  expect(server.logged).toEqual([])
})

it('goes on without a deleted organiser or member, and plays its bots', async () => {
  const { organiser, members, league, start } = await open(server, 3, {
    seats: 4,
    bots: 1,
    circles: 2,
    orders: 'AUTOPILOT',
  })
  const unstarted = await organiser.mutate('createLeague', TERMS, 'id invite')
  await join(members[1], unstarted.invite)
  await start()
  for (const client of [organiser, members[0]]) await rest(client, 'POST /v1/me/delete', {})
  await server.work()

  const { name, status, standings } = await read(members[1], league)
  expect([name, status]).toEqual(['Manager', 'FINISHED'])
  expect(standings.find(({ played }) => played === 1)).toMatchObject({
    status: 'LEFT',
    user: { name: 'Deleted player' },
  })
  expect((await read(members[1], unstarted)).status).toBe('CANCELLED')
  expect(server.logged).toEqual([])
})

it('seats at a named table only those who are named and accept, and respects blocks', async () => {
  const [organiser, anna, boris, clara, enemy] = await server.people(5)
  const table = (...named: Client[]) =>
    organiser.mutate('openTable', {
      title: 'MANAGER',
      seats: 2,
      visibility: 'PUBLIC',
      players: named.map(({ user }) => user.name),
    })
  await enemy.mutate('blockUser', { userId: organiser.user.id }, '')
  expect([await reasonOf(table(anna, enemy)), await reasonOf(table(anna, anna))]).toEqual([
    'CANNOT_INVITE',
    'WRONG_PLAYER_COUNT',
  ])

  const game = await table(anna, boris)
  const gameId = game.id
  expect(game).toMatchObject({ status: 'OPEN', seats: [], invite: null })
  expect(await reasonOf(organiser.mutate('startGame', { gameId }))).toBe('NOBODY_SEATED')
  expect(await reasonOf(clara.join(game))).toBe('TABLE_IS_RESERVED')
  await boris.join(game)
  expect(await reasonOf(boris.mutate('startGame', { gameId }))).toBe('NOT_THE_ORGANISER')
  expect(await reasonOf(boris.mutate('invitePlayer', { gameId, name: clara.user.name }))).toBe(
    'NOT_THE_ORGANISER',
  )
  await boris.mutate('leaveGame', { gameId }, '')
  await organiser.mutate('invitePlayer', { gameId, name: clara.user.name })
  await anna.join(game)
  expect((await clara.join(game)).status).toBe('ACTIVE')
  expect((await rest(organiser, 'GET /v1/me/tables')).items).toMatchObject([{ id: gameId, mySeat: null }])

  await organiser.mutate('blockUser', { userId: enemy.user.id }, '')
  const { invite } = await rest(organiser, 'POST /v1/leagues', { ...TERMS, options: { fixedOrder: false } })
  expect(await reasonOf(join(enemy, invite))).toBe('LEAGUE_CLOSED_TO_YOU')
})

it('finds «Фёдор» for a table that names «федор»', async () => {
  const [organiser, fyodor] = [await server.register(), await server.register('Фёдор')]
  const table = { title: 'MANAGER', seats: 2, players: ['федор', organiser.user.name] }
  expect((await fyodor.join(await organiser.mutate('openTable', table))).status).toBe('ACTIVE')
})

describeWithServices('leagues through two servers', () => {
  let one, other
  beforeAll(async () => {
    const databaseUrl = await freshDatabase()
    ;[one, other] = [await testServer({ databaseUrl }), await testServer({ databaseUrl })]
  })

  it('seat 200 members once, whoever races, and cost the organiser no quota', async () => {
    const { organiser, members, league, start } = await open(one, 198, { seats: 6 })
    const latecomers = await one.people(4)
    const joins = await Promise.all(
      latecomers.map((each, index) => reasonOf(join(each.at([one, other][index % 2].url), league.invite))),
    )
    expect(joins.sort()).toEqual(['LEAGUE_FULL', 'LEAGUE_FULL', 'accepted', 'accepted'])
    const [{ tables }, again] = await Promise.all([start(), start(organiser.at(other.url))])
    expect([tables.length, again.tables]).toEqual([34, tables])
    await one.sql`
      INSERT INTO games (id, title, options, seat_count, bots, clock, preset, visibility, invite, seed, creator_id, created_at, status, league_id)
      SELECT gen_random_uuid(), title, options, 2, 0, clock, preset, visibility, 'filler' || n, seed, creator_id, created_at, status, league_id
      FROM games, generate_series(1, 1000) AS n WHERE id = ${tables[0].gameId}`
    expect(await reasonOf(organiser.create())).toBe('accepted')
    await one.sql`DELETE FROM games WHERE invite LIKE 'filler%'`

    const race = () => [one, other, one, other].map(({ games }) => advanceLeague(games, league.id))
    await Promise.all([
      ...tables.map(({ gameId }) => organiser.mutate('endTable', { gameId, scored: true }, 'id')),
      ...race(),
    ])
    await Promise.all(race())
    const next = await read(members[0], league)
    expect([next.round, next.tables.length]).toEqual([2, 34])
    expect(next.standings.map(({ points, played }) => [points, played])).toEqual(Array(200).fill([50, 1]))
    expect([...one.logged, ...other.logged]).toEqual([])
  })

  it('count a result once when the next round fails halfway, and after a restore', async () => {
    const { organiser, league, start, playOut } = await open(one, 4)
    await Promise.all((await start()).tables.map(playOut))
    const games = async (client) => (await read(client, league, 'games { nodes { id } }')).games.nodes.length
    await one.sql`ALTER TABLE leagues ADD CONSTRAINT crash CHECK (round < 2) NOT VALID`
    await expect(advanceLeague(one.games, league.id)).rejects.toThrow(/crash/)
    await one.sql`ALTER TABLE leagues DROP CONSTRAINT crash`
    expect(await games(organiser)).toBe(2)

    const url = await freshDatabase()
    await restore(await backUp({ url: one.databaseUrl }), connect({ url }))
    const restored = await testServer({ databaseUrl: url })
    await Promise.all([one.work(), other.work(), restored.work()])
    for (const client of [organiser, organiser.at(restored.url)]) {
      const { standings } = await read(client, league)
      expect(standings.map(({ points, played }) => `${points} in ${played}`)).toEqual([
        '100 in 1',
        '100 in 1',
        '0 in 1',
        '0 in 1',
      ])
      expect(await games(client)).toBe(4)
    }
  })
})
