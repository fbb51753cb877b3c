import type { Sql } from './connect.js'
import type { GameRecord, SeatRecord } from './game-record.js'
import type { Bookmark, Move, Snapshot } from './log.js'
import type { Notice } from './outbox.js'

/** One write to a game. */
export interface Change {
  /** The game as it will be, one version on. */
  readonly record: GameRecord
  /** The seats that are new or altered. */
  readonly seats: readonly SeatRecord[]
  readonly moves: readonly (Move & Bookmark)[]
  readonly snapshots: readonly Snapshot[]
  readonly notices: readonly Notice[]
}

/**
 * Stores a change, all or nothing, in one statement. Every part hangs on `head`, which is empty if somebody
 * else wrote to the game first: then nothing is stored, and the answer is false.
 */
export async function commit(sql: Sql, change: Change): Promise<boolean> {
  const { id, version, seq, status, salts, startedAt, finishedAt, deadlines } = change.record
  const seats = change.seats.map(({ index, user, salt }) => ({ index, user_id: user.id, salt }))
  const json = JSON.stringify

  const won = await sql`
    WITH head AS (
      UPDATE games SET version = ${version}, seq = ${seq}, status = ${status}, salts = ${salts}::text[],
        started_at = ${startedAt}, finished_at = ${finishedAt}
      WHERE id = ${id} AND version = ${version - 1}
      RETURNING id
    ), seated AS (
      INSERT INTO seats (game_id, index, user_id, salt)
      SELECT id, seat.* FROM head,
        json_to_recordset(${json(seats)}::text::json) AS seat (index int, user_id uuid, salt text)
      ON CONFLICT (game_id, index) DO UPDATE SET salt = excluded.salt
    ), logged AS (
      INSERT INTO moves (game_id, seq, at, rules, seat, source, answers, action, events, agenda_version, agenda)
      SELECT id, move.* FROM head, json_to_recordset(${json(change.moves)}::text::json) AS move (
        seq int, at timestamptz, rules int, seat int, source move_source, answers int,
        action json, events json, "agendaVersion" int, agenda json)
    ), snapped AS (
      INSERT INTO snapshots (game_id, seq, format, state)
      SELECT id, snapshot.* FROM head,
        json_to_recordset(${json(change.snapshots)}::text::json) AS snapshot (seq int, format text, state json)
    ), closed AS (
      DELETE FROM decisions USING head
      WHERE game_id = head.id AND seat <> ALL (${deadlines.map(({ seat }) => seat)}::int[])
    ), opened AS (
      INSERT INTO decisions (game_id, seat, asked_at, deadline, due_at)
      SELECT id, deadline.*, at FROM head,
        json_to_recordset(${json(deadlines)}::text::json) AS deadline (seat int, "askedAt" int, at timestamptz)
      ON CONFLICT (game_id, seat) DO UPDATE
      SET asked_at = excluded.asked_at, deadline = excluded.deadline, due_at = excluded.due_at
    ), announced AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT notice.*, at FROM head, json_to_recordset(${json(change.notices)}::text::json)
        AS notice (type text, "userId" uuid, data json, at timestamptz)
    )
    SELECT 1 FROM head`
  return won.length > 0
}
