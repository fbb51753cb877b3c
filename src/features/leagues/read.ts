import { z } from 'zod'
import { WORK } from '../../operations/budget.js'
import { flag, float, id, list, object, whole } from '../../operations/fields.js'
import { orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, Page, pageOf } from '../../operations/paging.js'
import { required } from '../../rules/engine/state.js'
import { userShape } from '../accounts/users.js'
import { gamePage, pageOfGames } from '../games/game-page.js'
import { gameStatus } from '../games/views/terms.js'
import { actPage, listActs } from './acts.js'
import { isDropout } from './replacement.js'
import { pointsFor, rankMembers } from './scoring.js'
import { type Member, readLeagues, readMembers, readTables, type Table } from './store.js'
import { leagueId, leagueShape, memberStatus, showLeague, viewLeague } from './view.js'

/** More than a round can have tables, so that a round and a number make one key. */
const KEYS_PER_ROUND = 1_000

const standingShape = object('LeagueStanding', "A member's line in the standings.", {
  rank: whole('From 1: by points, then wins, then opposition. Members who are equal in all three share it.'),
  user: userShape.describe('The member.'),
  points: float(
    'Each game gives from 0 to 100: the percentage of the other seats beaten, with a tie as half.',
  ),
  played: whole('Their games that ended with places.'),
  wins: whole('Their first places, shared or not.'),
  opposition: float('The mean points of the other members at a table, summed over those games.'),
  status: memberStatus,
  isDropout: flag('Whether the organiser may offer their place to someone else.'),
})

const tableShape = object('LeagueTable', 'Who plays whom in a round, and with what result.', {
  gameId: id('Its game. In a private league, only its players and the organiser can read that.'),
  round: whole('From 1.'),
  number: whole('From 1 within its round.'),
  status: gameStatus,
  players: list(
    object('LeaguePlayer', 'A member at a table.', {
      seat: whole('Their seat.'),
      user: userShape.describe('The member for whom the seat counts.'),
      place: whole('From 1, once it is counted.').nullable(),
      points: float('What that place gave.').nullable(),
    }),
    'By seat, without the bots.',
  ),
})

const round = orElse(z.int32().min(0), null)

export const league = defineOperation({
  description: 'Reads a league. A private one is NOT_FOUND to all but its organiser and members.',
  scope: 'OPTIONAL',
  route: 'GET /leagues/{id}',
  graphql: { nullable: true },
  input: { id: leagueId },
  output: leagueShape,
  run: (call, { id }) => showLeague(call, id),
})

export const myLeagues = defineOperation({
  description:
    'Lists the leagues that you organise or have joined: first those that are not over, newest first.',
  scope: 'READ',
  route: 'GET /me/leagues',
  input: keyedPaging,
  output: pageOf('League', 'A page of leagues.', leagueShape),
  async run(call, window) {
    const {
      db: { sql },
      user,
      caller,
    } = call
    const { after } = window
    const { edges, nodes, pageInfo } = await keyedPage(window, (limit) => {
      caller.budget?.spend(limit * WORK.nestedRead)
      return sql<Keyset[]>`
        SELECT * FROM (
          SELECT id, coalesce(2e11 - extract(epoch FROM finished_at), 1e11 - extract(epoch FROM created_at))::float8 AS key
          FROM leagues WHERE id = ANY (ARRAY(
            SELECT id FROM leagues WHERE organiser_id = ${user.id} UNION SELECT league_id FROM league_members WHERE user_id = ${user.id}))
        ) AS own
        WHERE ${after ? sql`(key, id) > (${after.key}::float8, ${after.id}::uuid)` : sql`true`} ORDER BY key, id LIMIT ${limit}`
    })
    const leagues = await readLeagues(
      sql,
      nodes.map(({ id }) => id),
      user,
    )
    const view = ({ id }: Keyset): ReturnType<typeof viewLeague> =>
      viewLeague(
        call,
        required(
          leagues.find((each) => each.id === id),
          'league',
        ),
      )
    return new Page(
      edges.map(({ cursor, node }) => ({ cursor, node: view(node) })),
      pageInfo,
    )
  },
})

export const leagueStandings = defineOperation({
  description: "Lists a league's members, best first, with those who no longer play.",
  scope: 'NONE',
  route: 'GET /leagues/{id}/standings',
  graphql: { name: 'standings' },
  parent: league,
  output: list(standingShape, 'Best first.'),
  async run(call, _input, { id, round, status }) {
    const { members, tables } = await readResults(call, id, round, null)
    return rankMembers(members, tables).map((each) => ({
      ...each,
      isDropout: status === 'ACTIVE' && isDropout(each),
    }))
  },
})

export const leagueTables = defineOperation({
  description: 'Lists the tables of one round, with their members and results.',
  scope: 'NONE',
  route: 'GET /leagues/{id}/tables',
  graphql: { name: 'tables' },
  parent: league,
  input: { round: round.describe('By default, the latest.') },
  output: list(tableShape, 'By number.'),
  async run(call, { round }, league) {
    return withPlayers(await readResults(call, league.id, 1, round ?? league.round))
  },
})

export const leagueGames = defineOperation({
  description: "Lists those of a league's games that you may see, by round and table.",
  scope: 'OPTIONAL',
  route: 'GET /leagues/{id}/games',
  graphql: { name: 'games' },
  parent: league,
  input: { round: round.describe('Only of this round.'), ...keyedPaging },
  output: gamePage,
  run(call, input, { id, visibility, organiser }) {
    const {
      db: { sql },
      user,
      caller,
    } = call
    const seesAll = visibility === 'PUBLIC' || organiser.id === user?.id
    caller.budget?.spend(WORK.nestedRead)
    return pageOfGames(
      call,
      input,
      ({ after, limit }) => sql<Keyset[]>`
      SELECT game_id AS id, key FROM league_tables, LATERAL (SELECT round * ${KEYS_PER_ROUND}::int + number AS key) AS place
      WHERE league_id = ${id} AND key > ${after?.key ?? 0}::float8 ${input.round === null ? sql`` : sql`AND round = ${input.round}`}
        ${seesAll ? sql`` : sql`AND game_id IN (SELECT game_id FROM seats WHERE user_id = ${user?.id ?? null})`}
      ORDER BY key LIMIT ${limit}`,
    )
  },
})

export const leagueActs = defineOperation({
  description: 'Lists what the organiser has done in a league, latest first.',
  scope: 'NONE',
  route: 'GET /leagues/{id}/organiser-acts',
  graphql: { name: 'organiserActs' },
  parent: league,
  input: keyedPaging,
  output: actPage,
  run: (call, window, { id }) => listActs(call, 'league_id', id, window),
})

interface Results {
  readonly members: readonly Member[]
  readonly tables: readonly Table[]
}

/** Reads one round, or with null all of them. The caller is charged for `rounds` rounds before they are read. */
export async function readResults(
  { db, caller }: Call,
  id: string,
  rounds: number,
  round: number | null,
): Promise<Results> {
  caller.budget?.spend(WORK.rootField)
  const size = await db.prisma.leagueMember.count({ where: { leagueId: id } })
  caller.budget?.spend(size * (rounds + 1) * WORK.leagueRow)
  // Members are read last, so that they include a replacement who came in between.
  const tables = await readTables(db.sql, id, round)
  return { tables, members: await readMembers(db.sql, id) }
}

export function withPlayers({ members, tables }: Results): (Table & z.output<typeof tableShape>)[] {
  const users = new Map(members.map(({ user }) => [user.id, user]))
  return tables.map((table) => ({
    ...table,
    players: table.userIds.map((userId, seat) => ({
      seat,
      user: required(users.get(userId), 'member'),
      place: table.places?.[seat] ?? null,
      points: table.places && pointsFor(table.places, seat),
    })),
  }))
}
