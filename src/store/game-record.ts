import type { User } from '../common/caller.js'
import type { Length, Seat } from '../engine/state.js'
import type { Sql } from './connect.js'
import type { GameStatus, Visibility } from './database.js'

export interface SeatRecord {
  readonly index: Seat
  readonly user: User
  readonly salt: string | null
}

/** A deadline belongs to a question, so it outlasts the decisions of a question that goes on. */
export interface Deadline {
  readonly seat: Seat
  readonly askedAt: number
  readonly at: Date
}

/** All that is stored about a game, apart from its log. */
export interface GameRecord {
  readonly id: string
  readonly title: string
  readonly options: Length
  readonly seatCount: number
  readonly decisionSeconds: number
  readonly visibility: Visibility
  readonly invite: string
  readonly seed: string
  readonly salts: readonly string[]
  readonly status: GameStatus
  readonly seq: number
  readonly version: number
  readonly createdAt: Date
  readonly startedAt: Date | null
  readonly finishedAt: Date | null
  readonly seats: readonly SeatRecord[]
  readonly deadlines: readonly Deadline[]
}

type Row = Omit<GameRecord, 'deadlines'> & { deadlines: (Omit<Deadline, 'at'> & { at: string })[] }

/** One statement, so that seats and deadlines belong to the version that it reports. */
export async function readGame(sql: Sql, id: string): Promise<GameRecord | undefined> {
  const [row] = await sql<Row[]>`
    SELECT id, title, options, seat_count AS "seatCount", decision_seconds AS "decisionSeconds",
      visibility, invite, seed, salts, status, seq, version,
      created_at AS "createdAt", started_at AS "startedAt", finished_at AS "finishedAt",
      (SELECT json_agg(json_build_object(
          'index', index, 'user', json_build_object('id', users.id, 'name', name), 'salt', salt
        ) ORDER BY index)
        FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id) AS seats,
      (SELECT coalesce(json_agg(json_build_object('seat', seat, 'askedAt', asked_at, 'at', deadline)), '[]')
        FROM decisions WHERE game_id = games.id) AS deadlines
    FROM games WHERE id = ${id}`
  return row && { ...row, deadlines: row.deadlines.map((each) => ({ ...each, at: new Date(each.at) })) }
}

export async function readVersion(sql: Sql, id: string): Promise<number | undefined> {
  const [row] = await sql<{ version: number }[]>`SELECT version FROM games WHERE id = ${id}`
  return row?.version
}
