import { describe, expect, it } from 'vitest'
import { setAdmin } from '../../../src/features/admin/actions/users.js'
import { updateAggregates } from '../../../src/features/admin/aggregates/update.js'
import { parseExport } from '../../../src/features/games/export/parse.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { Client, finished, refusal } from '../../support/client.js'
import { DAY, HOUR, logOf, pass, timeTo } from '../../support/by-post.js'
import { startSmtp } from '../../support/smtp.js'
import { SEED, testServer } from '../../support/server.js'

const TOKEN = 'an-operator-token-of-some-length-0'
const SUMMARY = 'id status seq failures seats { index standIn deadline user { name } }'

const smtp = await startSmtp()

async function office(options = {}) {
  const env = { MAKLER_ADMIN_TOKEN: TOKEN, SMTP_URL: smtp.url, MAKLER_MAIL_FROM: 'makler@example.org' }
  const server = await testServer({ env, ...options })
  const operator = new Client(server.url, { authorization: `Bearer ${TOKEN}` })
  const read = async (field: string) => Object.values(await operator.ask(`{ admin { ${field} } }`))[0]
  const ids = async (field: string) => (await read(`${field} { nodes { id } }`)).nodes.map(({ id }) => id)
  const act = (name: string, input: object, fields = SUMMARY) => operator.mutate(name, input, fields)
  const retry = (input = {}) =>
    operator.ask('mutation ($input: RetryDeliveriesInput!) { retryDeliveries(input: $input) }', { input })
  const audit = async () =>
    (await read('auditLog { nodes { action subject detail reason via completed admin { name } } }')).nodes
  return { ...server, read, ids, act, retry, audit }
}

const answers = { status: 500, count: 0 }
const server = await office({ transport: async () => (answers.count++, { status: answers.status }) })

it('the statistics add up, before and after a worker sums the log', async () => {
  server.advance(DAY - ((server.clock().getTime() / 1000) % DAY) + HOUR)
  const table = await server.table(2, { circles: 1 })
  await table.players[0].create({ title: 'COSMOS' })
  const { state } = await table.read('state { order }')
  server.advance(100)
  await table.step()
  server.advance(DAY)
  const { seq, seats } = await table.playUntil(finished)

  const figures = async () => ({
    activity: await server.read('activity(days: 3) { moves playerMoves newPlayers finishedGames }'),
    waits: await server.read('timeToMove { title moves medianSeconds p90Seconds }'),
  })
  const live = await figures()
  expect(live.activity).toEqual([
    { moves: 0, playerMoves: 0, newPlayers: 0, finishedGames: 0 },
    { moves: 2, playerMoves: 1, newPlayers: 2, finishedGames: 0 },
    { moves: seq - 2, playerMoves: seq - 2, newPlayers: 0, finishedGames: 1 },
  ])
  expect(live.waits).toMatchObject([{ title: 'MANAGER', moves: seq - 1 }])
  expect(Math.abs(live.waits[0].p90Seconds / DAY - 1)).toBeLessThan(0.05)

  for (const seconds of [0, HOUR, HOUR]) {
    server.advance(seconds)
    await updateAggregates(server.sql, server.clock())
    expect(await figures()).toEqual(live)
  }
  expect(await server.sql`SELECT sum(moves)::int FROM day_counts`).toEqual([{ sum: seq }])

  expect(await server.read('gameCounts { title status count }')).toEqual([
    { title: 'COSMOS', status: 'OPEN', count: 1 },
    { title: 'MANAGER', status: 'FINISHED', count: 1 },
  ])
  expect(await server.read('gameLengths { title games medianMoves medianSeconds }')).toEqual([
    { title: 'MANAGER', games: 1, medianMoves: seq, medianSeconds: DAY + 100 },
  ])
  expect(await server.read('winsByOrder { seatCount games wins }')).toEqual([
    { seatCount: 2, games: 1, wins: state.order.map((seat) => Number(seats[seat].place === 1)) },
  ])
  expect(await refusal(server.read('activity(days: 0) { date }'))).toBe('INVALID_INPUT')
})

it('finds users and games by id or by a part of a name, page by page', async () => {
  const players = [await server.register('Анна 100%'), await server.register('Жанна')]
  const table = await server.table(players)
  const [anna, zhanna] = players.map(({ user }) => user.id)

  expect(await server.ids('users(search: "%")')).toEqual([anna])
  expect(await server.ids(`users(search: "${zhanna}")`)).toEqual([zhanna])
  const page = await server.read('users(search: " АНН", first: 1) { nodes { id } pageInfo { endCursor } }')
  const rest = await server.ids(`users(search: "анн", after: "${page.pageInfo.endCursor}")`)
  expect([page.nodes[0].id, ...rest].sort()).toEqual([anna, zhanna].sort())

  for (const search of ['жан', anna, table.id]) {
    expect(await server.ids(`games(search: "${search}", status: ACTIVE, title: MANAGER)`)).toEqual([table.id])
  }
  expect(await server.ids('games(search: "жан", title: COSMOS)')).toEqual([])
  expect(await refusal(server.ids('games(search: "\\u0000")'))).toBe('INVALID_INPUT')
})

describe('ending a game', () => {
  it('is a move, which its players see and `verify` accepts', async () => {
    const table = await server.table()
    await table.step()
    expect(await server.act('endGame', { gameId: table.id, reason: 'Spam' })).toMatchObject({ seq: 3 })

    expect(await table.read('status ending decisions { id } fairness { seed }')).toEqual({
      status: 'ABANDONED',
      ending: 'operator',
      decisions: [],
      fairness: { seed: SEED },
    })
    const saved = await (await table.players[0].get(`/v1/games/${table.id}/export`)).arrayBuffer()
    expect(verifyExport(titles, parseExport(Buffer.from(saved)))).toMatchObject({ sound: true })

    expect(await refusal(server.act('endGame', { gameId: table.id }))).toBe('ILLEGAL_ACTION')
    expect((await server.audit()).filter(({ subject }) => subject === table.id)).toEqual([
      {
        action: 'endGame',
        subject: table.id,
        detail: null,
        reason: 'Spam',
        via: 'adminToken',
        completed: true,
        admin: null,
      },
    ])
  })

  it('does not take the rules version down, in a process that is older than the game', async () => {
    const newer = await office({ titles: [{ ...titles[0], rulesVersion: titles[0].rulesVersion + 1 }] })
    const table = await newer.table()
    await server.act('endGame', { gameId: table.id })
    const moves = await server.sql`SELECT rules FROM moves WHERE game_id = ${table.id} ORDER BY seq`
    expect(moves.map(({ rules }) => rules - titles[0].rulesVersion)).toEqual([1, 1])
  })

  it('calls off one that has not started', async () => {
    const creator = await server.register()
    const { id } = await creator.create()
    await server.act('endGame', { gameId: id })
    expect(await creator.game(id, 'status seq')).toEqual({ status: 'ABANDONED', seq: 0 })
    const record = await (await creator.get(`/v1/games/${id}/export`)).json()
    expect(record).toMatchObject({ calledOff: true, moves: [] })
    expect(verifyExport(titles, record).sound).toBe(true)
  })

  const fail = () => {
    throw new Error('A bug')
  }
  it.each([
    ['its rules throw', { steps: new Proxy({}, { get: fail }) }],
    ['its log cannot be folded', { initialState: fail }],
  ])('C14 works when %s', async (_, bug) => {
    const table = await server.table(2, { clock: { decisionSeconds: 60 } })
    const broken = await office({ titles: [{ ...titles[0], ...bug }] })
    broken.advance((server.clock() - broken.clock()) / 1000)
    expect(await broken.ids('games(trouble: OVERDUE)')).not.toContain(table.id)
    const isOverdue = async () =>
      (await broken.read(`games(search: "${table.id}") { nodes { overdue } }`)).nodes[0].overdue
    expect(await isOverdue()).toBe(false)
    await expect(pass(broken, 200)).rejects.toThrow('A bug')
    expect(await broken.ids('games(trouble: OVERDUE)')).toContain(table.id)
    expect(await broken.ids('games(trouble: BROKEN)')).toEqual([table.id])
    expect(await isOverdue()).toBe(true)

    expect(await broken.act('endGame', { gameId: table.id })).toMatchObject({
      status: 'ABANDONED',
      failures: 0,
    })
    expect((await logOf(broken, table)).at(-1)).toMatchObject({
      seq: 2,
      source: 'SYSTEM',
      events: [{ type: 'abandoned', reason: 'operator' }],
    })
    expect(await broken.ids('games(trouble: BROKEN)')).toEqual([])
    expect((await table.players[0].at(broken.url).get(`/v1/games/${table.id}/export`)).status).toBe(200)
  })
})

it('C18 only an extended deadline fires', async () => {
  const table = await server.table(2, { clock: { decisionSeconds: HOUR } })
  const { seat } = await table.due()
  const extend = (seat) => server.act('extendDeadline', { gameId: table.id, seat, seconds: HOUR })
  expect(await refusal(extend(1 - seat))).toBe('ILLEGAL_ACTION')
  expect(timeTo(server, (await extend(seat)).seats[seat])).toBe(2 * HOUR)

  await pass(server, 2 * HOUR - 1)
  expect((await table.read()).seq).toBe(1)
  await pass(server, 1)
  expect((await logOf(server, table))[1].source).toBe('TIMEOUT')
})

it('a seat that is handed to a bot is played at once', async () => {
  const table = await server.table(2, { circles: 20 })
  const { seat } = await table.due()
  expect((await server.act('handSeatToBot', { gameId: table.id, seat })).seats[seat].standIn).toBe(true)
  expect((await logOf(server, table))[1]).toMatchObject({ seat, source: 'BOT' })
  expect(await refusal(server.act('handSeatToBot', { gameId: table.id, seat: 7 }))).toBe('ILLEGAL_ACTION')
})

it('an admin suspends and reinstates a user, and gains no sight of a private game', async () => {
  const boss = await server.register('Boss')
  const table = await server.table()
  const [player] = table.players
  await setAdmin(server.accounts, ' BOSS', true)
  expect(await refusal(boss.game(table.id))).toBe('NOT_FOUND')

  await boss.mutate('suspendUser', { userId: player.user.id }, 'id')
  expect(await refusal(player.game(table.id))).toBe('FORBIDDEN')
  expect(await server.ids('users(suspended: true)')).toEqual([player.user.id])
  expect(await refusal(boss.mutate('suspendUser', { userId: boss.user.id }, 'id'))).toBe('ILLEGAL_ACTION')
  await boss.mutate('reinstateUser', { userId: player.user.id }, 'id')
  expect(await refusal(player.game(table.id))).toBe('accepted')

  expect((await server.audit()).slice(0, 3)).toMatchObject([
    { action: 'reinstateUser', admin: { name: 'Boss' }, via: 'account' },
    { action: 'suspendUser', subject: player.user.id },
    { action: 'grantAdmin', subject: boss.user.id, via: 'commandLine' },
  ])
})

it('shows the outbox lag and a failing webhook, and sends its messages again', async () => {
  await server.work()
  const players = await server.people(2)
  const { webhook } = await players[0].subscribe('https://bot.example/secret-path', ['game.finished'])
  await players[1].resign((await server.table(players)).id)
  const queue = async (name) =>
    (await server.read('queues { name due scheduled lagSeconds }')).find((each) => each.name === name)

  server.advance(40)
  expect(await queue('outbox')).toMatchObject({ lagSeconds: 40 })
  await server.work()
  expect(await queue('outbox')).toMatchObject({ due: 0, lagSeconds: 0 })
  expect(await queue('webhooks')).toMatchObject({ due: 0, scheduled: 1 })
  expect((await server.read('failingEndpoints { nodes { id kind address undelivered } }')).nodes).toEqual([
    { id: webhook.id, kind: 'WEBHOOK', address: 'bot.example', undelivered: 1 },
  ])

  answers.status = 204
  expect(await server.retry()).toBe(1)
  await server.work()
  expect(answers.count).toBe(2)
  expect(await server.ids('failingEndpoints')).toEqual([])
  expect(await server.retry({ endpointId: webhook.id })).toBe(0)
  expect(await refusal(server.retry({ endpointId: players[0].user.id }))).toBe('NOT_FOUND')
})

it('C24 shows an address that the mail server refuses, and can switch it back on', async () => {
  const player = await server.register()
  smtp.refusals.set('gone@example.org', [550, 'No such mailbox'])
  await player.mutate('setMailAddress', { address: 'gone@example.org' }, 'digestAt')
  await server.work()
  const { nodes } = await server.read(
    'failingEndpoints { nodes { id kind address lastFailure owner { id } } }',
  )
  expect(nodes).toMatchObject([
    {
      kind: 'MAIL',
      address: 'gone@example.org',
      lastFailure: expect.stringContaining('No such mailbox'),
      owner: { id: player.user.id },
    },
  ])

  smtp.refusals.clear()
  expect(await server.retry()).toBe(0)
  expect(await server.retry({ endpointId: nodes[0].id })).toBe(1)
  await server.work()
  expect(smtp.take('gone@example.org')).toHaveLength(1)
})
