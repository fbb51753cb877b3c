import { getIntrospectionQuery } from 'graphql'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { ANONYMOUS } from '../../src/api/refusals.js'
import { SenderShare, WorkShares } from '../../src/infra/limits/work-shares.js'
import { Budget } from '../../src/operations/budget.js'
import { parseExport } from '../../src/features/games/export/parse.js'
import { verifyExport } from '../../src/rules/replay/verify.js'
import { foldLog } from '../../src/features/games/fold.js'
import * as log from '../../src/features/games/store/log.js'
import { titleNamed, titles } from '../../src/rules/titles/index.js'
import { Client, refusal } from '../support/client.js'
import { connect, MOVES, upTo } from '../support/live.js'
import { addLongGames } from '../support/long-games.js'
import { testServer } from '../support/server.js'

vi.mock('../../src/features/games/store/log.js', { spy: true })

const LENGTH = 2_600
const server = await testServer()
const { nobody, sql } = server
const host = await server.register()
const [first, second, ...others] = await addLongGames(sql, host, 15, LENGTH)

const times = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join(' ')
const aliases = (count, field) => times(count, (index) => `a${index}: ${field}`)
const ofGames = (ids, fields) =>
  `{ ${ids.map((id, index) => `g${index}: game(id: "${id}") { ...f }`).join(' ')} } fragment f on Game { ${fields} }`
const ofPage = (fields) => `{ publicGames(status: ABANDONED) { nodes { ${fields} } } }`
const WORTH = 'netWorthHistory(last: 1) { nodes { seq final } }'

/** Starts a new minute of the rates, and a new count of the reads of the log. */
function afresh() {
  server.advance(60)
  vi.clearAllMocks()
}

async function answer(query: string) {
  return (await nobody.post(JSON.stringify({ query }))).json()
}

describe('a request beside those of others', async () => {
  const shared = await testServer({ shares: new WorkShares(true) })
  let turn

  /** A real share waits by the clock. This one makes every seventh field wait. */
  async function answerInTurns(query: string) {
    let fields = 0
    turn = vi.spyOn(SenderShare.prototype, 'turn').mockClear()
    turn.mockImplementation(() => (++fields % 7 === 0 ? new Promise(setImmediate) : undefined))
    return (await shared.nobody.post(JSON.stringify({ query }))).json()
  }
  const waits = () => turn.mock.results.filter(({ value }) => value).length

  // A query is compiled on its second use.
  it.each([1, 2])('waits between its fields, and has the same reply, on use %i', async () => {
    afresh()
    const query = ofGames([first], aliases(2, 'moves(first: 50) { nodes { seq story events { type } } }'))
    expect(await answerInTurns(query)).toEqual(await answer(query))
    expect(waits()).toBeGreaterThan(0)
  })

  it('waits between the parts of a long REST page, which has every move in order', async () => {
    turn = vi.spyOn(SenderShare.prototype, 'turn').mockClear()
    turn.mockImplementation(() => new Promise(setImmediate))
    const page = await (await shared.nobody.get(`/v1/games/${first}/moves?first=95`)).json()
    expect(waits()).toBe(9)
    const { data } = await answer(ofGames([first], 'moves(first: 95) { nodes { seq story } }'))
    expect(page.items).toMatchObject(data.g0.moves.nodes)
    expect(page.pageInfo).toMatchObject({ startCursor: '1', endCursor: '95', hasNextPage: true })
  })

  it('is refused with one error when its work runs out while fields wait', async () => {
    const { errors } = await answerInTurns(ofPage(aliases(100, 'board { name kind }')))
    expect(errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }])
    expect(waits()).toBeGreaterThan(0)
  })
})

describe('the work of a request', () => {
  it('C35: is one fold for a game, however many aliases and requests ask for it at once', async () => {
    afresh()
    const query = ofGames([first, second], aliases(100, WORTH))
    for (const { data, errors } of await Promise.all([answer(query), answer(query), answer(query)])) {
      expect(errors).toBeUndefined()
      expect(data.g1.a99.nodes).toEqual([{ seq: LENGTH, final: true }])
    }
    expect(log.readLog).toHaveBeenCalledTimes(2)
  })

  it('C35: is refused once, with one error, when it would fold too many games', async () => {
    afresh()
    const { errors } = await answer(ofGames(others, aliases(10, WORTH)))
    expect(errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }])
    expect(vi.mocked(log.readLog).mock.calls.length).toBeLessThan(others.length)
    expect((await nobody.game(others.at(-1), WORTH)).netWorthHistory.nodes).toHaveLength(1)
  })

  it('C36: is no read of the log for `totalCount` and `pageInfo` alone', async () => {
    afresh()
    const fields = aliases(100, 'moves(first: 500) { totalCount }')
    expect((await nobody.ask(ofGames(others.slice(0, 4), fields))).a99).toEqual({ totalCount: LENGTH })
    expect((await nobody.game(first, 'moves { pageInfo { endCursor } }')).moves.pageInfo.endCursor).toBe(
      '100',
    )
    expect(log.readMoves).not.toHaveBeenCalled()
  })

  it.each([
    ['moves', ofGames([first], aliases(100, 'moves(first: 500) { nodes { seq } }'))],
    ['past positions', ofGames(others, aliases(100, 'asOf(seq: 49) { seq }'))],
    [
      'reads that are under way in a list',
      ofPage(
        aliases(25, 'moves(first: 50) { nodes { seq } }') +
          aliases(75, 'board { name }').replaceAll(/a(\d)/g, ' b$1'),
      ),
    ],
    ['games', `{ ${aliases(100, 'publicGames(status: ABANDONED) { nodes { id } }')} }`],
    ['items of lists', ofPage(aliases(100, 'board { name kind }'))],
    ['long texts', `{ ${aliases(20, `titles { ...f }`)} } fragment f on Title { ${aliases(100, 'rules')} }`],
    ['values of introspection', `{ __schema { types { ${aliases(100, 'fields { name description }')} } } }`],
  ])('C36: is refused for too many %s, whether or not the query is compiled', async (_, query) => {
    for (let run = 0; run < 2; run++) {
      afresh()
      expect((await answer(query)).errors).toMatchObject([{ extensions: { code: 'LIMIT_EXCEEDED' } }])
    }
  })

  it('C36: has the same limit over WebSocket', async () => {
    afresh()
    const query = ofGames([first], aliases(100, 'moves(first: 500) { nodes { seq } }'))
    expect(await refusal(connect(nobody).watch(query).next())).toBe('LIMIT_EXCEEDED')
  })

  it('is within the limit for what clients ordinarily ask', async () => {
    afresh()
    const page = ofPage(
      `seats { name cash user { ratings { rank } } } board { name } moves { nodes { seq } }`,
    )
    for (const query of [page, getIntrospectionQuery(), `${getIntrospectionQuery()} #${'-'.repeat(20_000)}`])
      expect((await answer(query)).errors).toBeUndefined()
  })
})

describe('a document', () => {
  const register = (index, more = '') =>
    `r${index}: register(input: { name: "Many ${index}" ${more} }) { token }`
  const signIn = (index) => `b${index}: signIn(input: $who) { token }`

  it.each([
    [
      'mutations',
      `mutation { ${times(60, register)} ...f } fragment f on Mutation { ${aliases(60, 'endVacation { until }')} }`,
    ],
    ['passwords', `mutation { ${times(3, (index) => register(index, 'password: "long enough"'))} }`],
    [
      'passwords',
      `mutation ($who: SignInInput = { name: "a", password: "b" }) { ${register(0)} ${times(3, signIn)} }`,
    ],
    ['repeats of the same fields', `{ ${times(100, () => `game(id: "${first}") { id }`)} }`],
    [
      'repeats of the same fields',
      `{ me { id } } fragment f on Query { ${times(100, () => `game(id: "${first}") { id }`)} }`,
    ],
    ['characters', `{ ${'a'.repeat(1_000)}: me { id } }`],
    ['cost', `{ __schema { types { fields { ${aliases(100, '__typename')} } } } }`],
  ])('is refused before anything runs, naming its fault: %s', async (cause, query) => {
    afresh()
    expect(await answer(query)).toEqual({
      errors: [
        {
          message: expect.stringContaining(cause),
          extensions: expect.objectContaining({
            code: 'LIMIT_EXCEEDED',
            reason: expect.stringMatching(/^QUERY_/),
          }),
        },
      ],
    })
    expect(await sql`SELECT FROM users WHERE name LIKE 'Many %'`).toHaveLength(0)
  })

  it('has its passwords counted anew for each set of variables', async () => {
    const query = `mutation ($who: RegisterInput!) { ${aliases(3, 'register(input: $who) { token }')} }`
    expect(await refusal(nobody.ask(query, { who: { name: '' } }))).toBe('INVALID_INPUT')
    const who = { name: 'Thrice', password: 'long enough' }
    expect(await refusal(nobody.ask(query, { who }))).toBe('LIMIT_EXCEEDED')
  })

  it('has the places of its errors named only while that is cheap', async () => {
    expect((await answer('\n{ nothing }')).errors[0].locations).toEqual([{ line: 2, column: 3 }])
    expect((await answer(`${'\n'.repeat(5_000)}{ nothing }`)).errors).toEqual([
      {
        message: expect.stringContaining('nothing'),
        extensions: expect.objectContaining({ code: 'INVALID_INPUT' }),
      },
    ])
  })
})

describe('a long log', () => {
  it('is folded a page at a time, with other work between the pages', async () => {
    const title = titleNamed('businessman')
    const { record, match } = await server.games.load(first)
    const state = title.initialState(record.seatCount, record.options)
    let folded = 0
    const turns = new Set<number>()
    const timer = setInterval(() => turns.add(folded), 0)
    onTestFinished(() => clearInterval(timer))
    await foldLog(sql, title, state, { gameId: first, first: 1, last: LENGTH }, { afterMove: () => folded++ })
    expect(state).toEqual(match.state)
    expect([...turns].filter((count) => count > 0 && count < LENGTH)).not.toEqual([])
  })

  it('gives the same game without its snapshots, by one fold', async () => {
    afresh()
    const [bare] = await addLongGames(sql, host, 1, LENGTH)
    await sql`DELETE FROM snapshots WHERE game_id = ${bare}`
    const fields = 'seq seats { cash netWorth position } asOf(seq: 1234) { seq seats { cash } }'
    const { data } = await answer(ofGames([first, bare, bare, bare], fields))
    expect(data.g3).toEqual(data.g0)
    expect(log.readLog).toHaveBeenCalledTimes(2)
  })

  it('is exported whole, and is not read for a client that has it', async () => {
    afresh()
    const response = await nobody.get(`/v1/games/${first}/export`)
    const record = parseExport(new Uint8Array(await response.arrayBuffer()))
    expect(record.moves).toHaveLength(LENGTH)
    expect(verifyExport(titles, record)).toMatchObject({ sound: true })

    const holder = new Client(server.url, { 'if-none-match': response.headers.get('etag') })
    expect((await holder.get(`/v1/games/${first}/export`)).status).toBe(304)
    expect(log.readLog).toHaveBeenCalledTimes(1)
    expect(log.readMoves).not.toHaveBeenCalled()
  })

  it('has a ledger whose balances run on from page to page', async () => {
    const lines = (await (await nobody.get(`/v1/games/${first}/ledger.csv`)).text()).trim().split('\r\n')
    const rows = lines.slice(1).map((line) => line.split(','))
    expect(rows.filter(([seq]) => !/^\d+$/.test(seq))).toEqual([])
    const last = rows.findLast((row) => (row[2] === '1' || row[4] === '1') && row[7] === rows[0][7])
    const { seats } = await nobody.game(first, 'seats { cash }')
    expect(Number(last[2] === '1' ? last[9] : last[10])).toBe(seats[1].cash)
  })

  it('reaches a subscriber whole, though that is more work than one request may cause', async () => {
    afresh()
    const query = MOVES.replace('seq seat', `seq events { ${aliases(10, 'text')} } seat`)
    const moves = await connect(host).watch(query, { gameId: first, afterSeq: 0 }).take(LENGTH)
    expect(moves.map(({ seq }) => seq)).toEqual(upTo(LENGTH))
  })
})

describe('the rates', () => {
  const leave = (requests: number) => server.quotas.spend(ANONYMOUS, '127.0.0.1', ANONYMOUS.max - requests)

  it.each(['ledger.csv', 'export'])('C36: count %s by its size, and hold up nobody else', async (file) => {
    afresh()
    // Each counts as 25 requests.
    await leave(100)
    const responses = await Promise.all(upTo(30).map(() => nobody.get(`/v1/games/${first}/${file}`)))
    await Promise.all(responses.map((response) => response.text()))
    const served = responses.filter(({ status }) => status === 200).length
    expect(served).toBeGreaterThanOrEqual(3)
    expect(served).toBeLessThanOrEqual(5)
    expect(responses.filter(({ status }) => status === 429)).toHaveLength(30 - served)
    expect(await refusal(host.game(first, 'seq'))).toBe('accepted')
  })

  it('C36: count a query by its work', async () => {
    afresh()
    await leave(20)
    await answer(ofGames([first], aliases(10, 'moves(first: 500) { nodes { seq } }')))
    expect(await refusal(nobody.ask('{ me { id } }'))).toBe('RATE_LIMITED')
  })

  it('are not touched a second time by a small request', async () => {
    const bill = vi.fn(async () => undefined)
    const budget = new Budget(bill)
    await budget.prepay(2_999)
    expect(bill).not.toHaveBeenCalled()
    await budget.prepay(4_001)
    expect(bill.mock.calls).toEqual([[5]])
  })
})

it('a request rests between its mutations from the sixth on', async () => {
  const budget = new Budget(async () => undefined)
  const waitsForTimer = async () => {
    let hasYielded = false
    setTimeout(() => (hasYielded = true))
    await budget.paceMutation()
    return hasYielded
  }
  for (let mutation = 1; mutation <= 5; mutation++) expect(await waitsForTimer()).toBe(false)
  expect(await waitsForTimer()).toBe(true)
})
