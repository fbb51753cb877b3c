import type { TransactionSql } from 'postgres'
import { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import type { GameStatus } from '../../infra/database/database.js'
import type { LeagueStatus, MemberStatus } from '../../infra/database/generated/client.js'
import type { User } from '../../operations/caller.js'
import { USER_AS_JSON } from '../accounts/users.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from '../games/game.js'
import { notTheOrganiser } from '../games/refusals.js'
import type { Terms } from '../games/store/new-game.js'
import { noSuchLeague } from './refusals.js'
import type { TableResult } from './scoring.js'

export type Queryable = Sql | TransactionSql

export interface League {
  readonly id: string
  /** Null once the organiser's account is deleted. */
  readonly name: string | null
  readonly organiser: User
  readonly invite: string
  /** `seatCount` is the size that tables should have. */
  readonly terms: Omit<Terms, 'name'>
  readonly rounds: number
  /** The latest round that has opened; 0 before the start. */
  readonly round: number
  readonly status: LeagueStatus
  readonly createdAt: Date
  readonly finishedAt: Date | null
  /** How many still play. */
  readonly memberCount: number
  /** The status of the user for whom it was read; null if they are no member. */
  readonly myStatus: MemberStatus | null
}

export interface Member {
  readonly user: User
  readonly status: MemberStatus
  readonly isSuspended: boolean
  /** Their seat at a table that is still being played. */
  readonly seat: { readonly gameId: string; readonly index: number; readonly standIn: boolean } | null
}

export interface Table extends TableResult {
  readonly gameId: string
  readonly round: number
  readonly number: number
  readonly status: GameStatus
  readonly seatCount: number
}

export function readLeagues(sql: Queryable, ids: readonly string[], reader: User | null): Promise<League[]> {
  return sql<League[]>`
    SELECT leagues.id, leagues.name, ${sql.unsafe(USER_AS_JSON)} AS organiser, invite, terms,
      rounds, round, status, leagues.created_at AS "createdAt", finished_at AS "finishedAt",
      (SELECT count(*)::int FROM league_members WHERE league_id = leagues.id AND status = 'PLAYING') AS "memberCount",
      (SELECT status FROM league_members WHERE league_id = leagues.id AND user_id = ${reader?.id ?? null}) AS "myStatus"
    FROM leagues JOIN users ON users.id = organiser_id WHERE leagues.id = ANY (${ids}::uuid[])`
}

/** It does not check that the reader may see the league. */
export async function readLeague(sql: Queryable, id: string, reader: User | null): Promise<League> {
  const [league] = z.guid().safeParse(id).success ? await readLeagues(sql, [id], reader) : []
  if (!league) throw noSuchLeague()
  return league
}

/** Every change to a league takes this lock, and decides on what it reads after it. */
export async function lockLeague(tx: TransactionSql, id: string, reader: User | null): Promise<League> {
  if (z.guid().safeParse(id).success) await tx`SELECT FROM leagues WHERE id = ${id} FOR NO KEY UPDATE`
  return readLeague(tx, id, reader)
}

/** Refuses a reader from whom the league is hidden. It must have been read for them. */
export function admitToLeague(league: League, reader: User | null): League {
  const isInside = league.myStatus !== null || league.organiser.id === reader?.id
  if (!isInside && league.terms.visibility === 'PRIVATE') throw noSuchLeague()
  return league
}

export function admitOrganiser(league: League, user: User): League {
  if (admitToLeague(league, user).organiser.id !== user.id) throw notTheOrganiser()
  return league
}

export function isLeagueOver({ status }: League): boolean {
  return status === 'FINISHED' || status === 'CANCELLED'
}

/** In the order in which they joined, with those who no longer play. */
export function readMembers(sql: Queryable, leagueId: string): Promise<Member[]> {
  return sql<Member[]>`
    WITH playing AS MATERIALIZED (
      SELECT league_seats.user_id, json_build_object('gameId', games.id, 'index', seat,
        'standIn', expiries >= ${EXPIRIES_BEFORE_A_STAND_IN}) AS seat
      FROM league_tables JOIN league_seats USING (game_id) JOIN games ON games.id = game_id
        JOIN seats ON (seats.game_id, index) = (games.id, seat)
      WHERE league_tables.league_id = ${leagueId} AND NOT counted AND games.status = 'ACTIVE'
    )
    SELECT ${sql.unsafe(USER_AS_JSON)} AS user, status, suspended_at IS NOT NULL AS "isSuspended", seat
    FROM league_members JOIN users ON users.id = user_id LEFT JOIN playing USING (user_id)
    WHERE league_id = ${leagueId} ORDER BY joined_at, user_id`
}

/** The tables of one round, or of all. */
export function readTables(sql: Queryable, leagueId: string, round: number | null = null): Promise<Table[]> {
  return sql<Table[]>`
    SELECT game_id AS "gameId", round, number, places, status, seat_count AS "seatCount",
      (SELECT json_agg(user_id ORDER BY seat) FROM league_seats WHERE game_id = games.id) AS "userIds"
    FROM league_tables JOIN games ON games.id = game_id
    WHERE league_tables.league_id = ${leagueId} ${round === null ? sql`` : sql`AND round = ${round}`}
    ORDER BY round, number`
}
