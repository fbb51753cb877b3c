import type { Action } from '../engine/action.js'
import type { GameEvent } from '../engine/event.js'
import type { Agenda } from '../engine/position.js'
import type { CoreState, Seat } from '../engine/state.js'
import type { Sql } from './connect.js'
import type { MoveSource } from './database.js'

/** A move as it is recorded, secrets included. */
export interface Move {
  readonly seq: number
  readonly at: Date
  readonly rules: number
  readonly seat: Seat | null
  readonly source: MoveSource
  /** The move that opened the decision which this one answers. */
  readonly answers: number | null
  readonly action: Action | null
  readonly events: readonly GameEvent[]
}

/** What play needs, besides the state, to go on from a move. */
export interface Bookmark {
  readonly rules: number
  readonly agendaVersion: number
  readonly agenda: Agenda
}

export interface Snapshot {
  readonly seq: number
  readonly format: string
  readonly state: CoreState
}

/** The shortest way to the position after a move: a snapshot, if one fits, and the events since. */
export interface Trail extends Bookmark {
  readonly snapshot: CoreState | null
  readonly events: readonly GameEvent[][]
}

/** The moves numbered `first` to `last`. */
export function readMoves(sql: Sql, gameId: string, first: number, last: number): Promise<Move[]> {
  return sql<Move[]>`
    SELECT seq, at, rules, seat, source, answers, action, events FROM moves
    WHERE game_id = ${gameId} AND seq BETWEEN ${first} AND ${last} ORDER BY seq`
}

/** The move that answered a decision. A seat owes one at a time, so only its next move can have. */
export async function readAnswer(
  sql: Sql,
  gameId: string,
  seat: Seat,
  openedAt: number,
): Promise<Move | null> {
  const [next] = await sql<Move[]>`
    SELECT seq, at, rules, seat, source, answers, action, events FROM moves
    WHERE game_id = ${gameId} AND seq > ${openedAt} AND seat = ${seat} ORDER BY seq LIMIT 1`
  return next?.answers === openedAt ? next : null
}

export async function readTrail(
  sql: Sql,
  gameId: string,
  seq: number,
  format: string,
): Promise<Trail | undefined> {
  const [trail] = await sql<Trail[]>`
    WITH snapshot AS (
      SELECT seq, state FROM snapshots
      WHERE game_id = ${gameId} AND seq <= ${seq} AND format = ${format} ORDER BY seq DESC LIMIT 1
    )
    SELECT rules, agenda_version AS "agendaVersion", agenda, (SELECT state FROM snapshot) AS snapshot,
      (SELECT coalesce(json_agg(events ORDER BY seq), '[]') FROM moves
        WHERE game_id = ${gameId} AND seq > coalesce((SELECT seq FROM snapshot), 0) AND seq <= ${seq}) AS events
    FROM moves WHERE game_id = ${gameId} AND seq = ${seq}`
  return trail
}
