import { getIntrospectionQuery } from 'graphql'
import type { Sql } from '../src/infra/database/connect.js'
import { Client } from '../test/support/client.js'
import { addLongGames } from '../test/support/long-games.js'

const MOVES = 15_000
const BARE_GAMES = 3
const RUNNING_GAMES = 100
const LEAGUE_MEMBERS = 200

/** What the requests are about. */
export interface Site {
  /** Of 15,000 moves, and over. */
  readonly long: readonly string[]
  /** The same, without snapshots. */
  readonly bare: readonly string[]
  /** Against bots, and waiting for their host. */
  readonly running: readonly string[]
  /** Has 500 chat messages of the greatest length. */
  readonly talkative: string
  /** Full, and started by one of the requests. */
  readonly league: string
}

export async function prepareSite(sql: Sql, host: Client, longGames: number): Promise<Site> {
  const games = await addLongGames(sql, host, longGames + BARE_GAMES, MOVES)
  const [long, bare] = [games.slice(0, longGames), games.slice(longGames)]
  await sql`DELETE FROM snapshots WHERE game_id = ANY (${bare}::uuid[])`
  const running = []
  while (running.length < RUNNING_GAMES) running.push((await host.create({ seats: 4, bots: 3 })).id)
  for (let sent = 0; sent < 500; sent++)
    await host.mutate('sendMessage', { gameId: long[0], text: 'я'.repeat(2_000) }, 'id')
  const terms = { name: 'Full', title: 'BUSINESSMAN', seats: 2, rounds: 50 }
  const { id: league, invite } = await host.mutate('createLeague', terms, 'id invite')
  for (let joined = 0; joined < LEAGUE_MEMBERS; joined++)
    await (await Client.register(host.url)).mutate('joinLeague', { invite }, 'id')
  await sql`
    WITH feed AS (INSERT INTO feeds (user_id, last_number) VALUES (${host.user.id}, 100))
    INSERT INTO feed_entries (user_id, number, id, type, body, created_at)
    SELECT ${host.user.id}, n, 'msg_' || n, 'turn.due', repeat('я', 30000), now() FROM generate_series(1, 100) AS n`
  await sql`ANALYZE`
  return { long, bare, running, talkative: long[0], league }
}

export interface HeavyRequest {
  readonly what: string
  /** A path to GET, or a query. */
  readonly text: string
  readonly variables?: object
  /** It is what a client would send, so it must be accepted. */
  readonly ordinary?: true
  /** It is sent twice, and the second time, when it is compiled, counts too. */
  readonly twice?: true
  readonly socket?: true
  readonly admin?: true
}

const times = (count: number, part: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => part(index)).join(' ')
const aliases = (count: number, field: string) => times(count, (index) => `a${index}: ${field}`)
const ofGames = (ids: readonly string[], fields: string) =>
  `{ ${ids.map((id, index) => `g${index}: game(id: "${id}") { ...f }`).join(' ')} } fragment f on Game { ${fields} }`
const ofPage = (fields: string) => `{ myGames(first: 100) { nodes { ${fields} } } }`

const WORTH = 'netWorthHistory(first: 500) { nodes { round netWorths } }'
const SEATS = 'seats { index name cash netWorth position user { id name } }'

/** The dearest request of each kind that is known. One that is refused while it runs has spent its budget. */
// prettier-ignore
export function heavyRequests({ long, bare, running, talkative, league }: Site): HeavyRequest[] {
  const [one] = long
  const pages = (count: number, fields: string) =>
    times(count, (n) => `p${n}: moves(first: 500, after: "${(n * 499) % 14_500}") { nodes { ${fields} } }`)
  return [
    { what: 'The standard introspection query', text: getIntrospectionQuery(), ordinary: true, twice: true },
    { what: '100 games with their seats', text: ofPage(`id status ${SEATS}`), ordinary: true },
    { what: "A game's net worths", text: ofGames([one], WORTH), ordinary: true },
    { what: 'An export', text: `/v1/games/${one}/export`, ordinary: true },
    { what: 'A ledger', text: `/v1/games/${one}/ledger.csv`, ordinary: true },
    { what: '500 moves by REST', text: `/v1/games/${one}/moves?first=500`, ordinary: true },
    { what: '100 games by REST', text: '/v1/me/games?first=100', ordinary: true },
    { what: 'A subscription to a whole game', text: `subscription { moves(gameId: "${one}", afterSeq: 0) { seq events { type text } } }`, socket: true, ordinary: true },
    { what: '100 aliases of net worths in each long game', text: ofGames(long, aliases(100, 'netWorthHistory(first: 1) { nodes { round } }')) },
    { what: 'Long games without snapshots', text: ofGames(bare, 'seq') },
    { what: '400 counts of moves', text: ofGames(long.slice(0, 4), aliases(100, 'moves(first: 500) { totalCount }')) },
    { what: 'Pages of moves', text: ofGames([one], pages(100, 'seq')) },
    { what: 'Pages of moves in words', text: ofGames([one], pages(35, 'events { type text }')) },
    { what: 'The same over WebSocket', text: ofGames([one], pages(35, 'events { type text }')), socket: true },
    { what: 'Pages of stories', text: ofGames([one], pages(35, 'story')) },
    { what: 'A recap of a whole game', text: ofGames([one], 'recap(sinceSeq: 0) { lines money { label amount } }'), ordinary: true },
    { what: 'Details and warnings', text: ofPage(aliases(20, 'decisions { details { text } actions { warning } }')) },
    { what: 'Holdings', text: ofPage(aliases(50, 'seats { holdings { label } }')) },
    { what: 'Past positions', text: ofGames(long, times(100, (n) => `a${n}: asOf(seq: ${n * 150 + 49}) { seats { cash } }`)) },
    { what: 'Pages of games', text: `{ ${aliases(100, 'myGames(first: 100) { nodes { id } }')} }` },
    { what: 'Boards', text: ofPage(aliases(100, 'board { name note }')) },
    { what: 'Cards', text: ofPage(aliases(50, 'decks { cards { text } }')) },
    { what: 'Seats', text: ofPage(aliases(100, 'seats { netWorth }')) },
    { what: 'States', text: ofPage(aliases(100, 'state { activeSeat }')) },
    { what: 'Legal actions', text: ofPage(aliases(7, 'decisions { actions { label tradable { label } } }')) },
    { what: 'Ratings', text: ofPage(`seats { user { ${aliases(60, 'ratings { rank }')} } }`) },
    { what: 'Rules', text: ofPage(`title { ${aliases(100, 'rules')} }`) },
    { what: 'Chat', text: ofGames([talkative], aliases(100, 'chat(first: 500) { nodes { text } }')) },
    { what: 'Observations', text: ofGames(running, aliases(10, 'observation')) },
    { what: 'Punctuality', text: `{ me { ${aliases(100, 'punctuality { inTime }')} } }` },
    { what: 'Pages of the feed', text: `{ ${aliases(100, 'feed(first: 100) { nodes { body } }')} }` },
    { what: 'Starting a league of 200', text: `mutation { startLeague(input: { leagueId: "${league}" }) { id } }`, ordinary: true },
    { what: "A league's standings and tables", text: `{ league(id: "${league}") { ${times(100, (n) => `s${n}: standings { rank user { name } } t${n}: tables { players { user { name } } }`)} } }` },
    { what: 'Errors', text: '\n'.repeat(590) + ofPage(aliases(100, 'asOf(seq: 0) { seq }')) },
    { what: 'Introspection', text: `{ __schema { types { ${aliases(100, 'fields { name description type { name kind } }')} } } }` },
    { what: 'Validating fields with arguments', text: `{ ${times(5, () => `... { ${times(10, () => 'game(id: "1") { id }')} }`)} }` },
    { what: 'Validating fields that conflict', text: `${'\n'.repeat(50_000)}{ ${times(2, (n) => `me { ${times(100, () => `a: ${n ? 'id' : 'name'}`)} }`)} }` },
    { what: 'Parsing and validating 6,000 fields', text: `{ ${times(60, (m) => `m${m}: me { ${times(100, (n) => `a${m}_${n}: id`)} }`)} }` },
    { what: 'Compiling', text: `{ ${times(9, (m) => `m${m}: titles { ...f }`)} } fragment f on Title { ${aliases(34, 'seats { min max }')} }`, twice: true },
    { what: 'Passwords', text: `mutation { ${times(2, (n) => `a${n}: register(input: { name: "Hashed ${n}", password: "long enough" }) { token }`)} }` },
    { what: 'New games of bots', text: `mutation ($game: CreateGameInput!) { ${aliases(100, 'createGame(input: $game) { id }')} }`, variables: { game: { title: 'BUSINESSMAN', seats: 4, bots: 3, orders: 'AUTOPILOT' } } },
    { what: 'Orders in 100 games', text: `mutation { ${times(100, (n) => `a${n}: setOrders(input: { gameId: "${running[n]}", preset: LIMITS, maxTurns: 5 }) { seq }`)} }` },
    { what: 'A vacation from all games', text: 'mutation { startVacation(input: { days: 1 }) { until } }', ordinary: true },
    { what: 'The dashboard', text: `{ admin { ${aliases(100, 'activity(days: 366) { moves }')} } }`, admin: true },
  ]
}
