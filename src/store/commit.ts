import type { Sql } from './connect.js'
import type { GameRecord, SeatRecord } from './game-record.js'
import type { Bookmark, Move, Snapshot } from './log.js'
import { MOVE_MADE, type Notice, REMINDER_LEAD } from './outbox.js'

/** One write to a game. */
export interface Change {
  /** The game as it will be, one version on. */
  readonly record: GameRecord
  /** The seats that are new or altered. */
  readonly seats: readonly SeatRecord[]
  readonly moves: readonly (Move & Bookmark)[]
  readonly snapshots: readonly Snapshot[]
  readonly notices: readonly Notice[]
  /** When a worker should make the automatic moves that are left, if any are. */
  readonly resumeAt: Date | null
}

/**
 * Stores a change, all or nothing, in one statement. Every part hangs on `head`, which is empty if somebody
 * else wrote to the game first: then nothing is stored, and the answer is false.
 */
export async function commit(sql: Sql, change: Change): Promise<boolean> {
  const { id, version, seq, status, salts, startedAt, pausedUntil, finishedAt, deadlines } = change.record
  const seats = change.seats.map((seat) => ({ ...seat, userId: seat.user?.id }))
  const people = change.record.seats.flatMap(({ user }) => user?.id ?? [])
  const json = JSON.stringify

  const won = await sql`
    WITH head AS (
      UPDATE games SET version = ${version}, seq = ${seq}, status = ${status}, salts = ${salts}::text[],
        started_at = ${startedAt}, paused_until = ${pausedUntil}, finished_at = ${finishedAt},
        bots = ${change.record.bots}
      WHERE id = ${id} AND version = ${version - 1}
      RETURNING id
    ), seated AS (
      INSERT INTO seats (game_id, index, user_id, salt, orders, memory, expiries,
        unattended_turns, counted_round, bank_seconds, pause_days)
      SELECT id, seat.* FROM head, json_to_recordset(${json(seats)}::text::json) AS seat (
        index int, "userId" uuid, salt text, orders json, memory json, expiries int,
        "unattendedTurns" int, "countedRound" int, "bankSeconds" float8, "pauseDays" int)
      ON CONFLICT (game_id, index) DO UPDATE
      SET salt = excluded.salt, orders = excluded.orders, memory = excluded.memory, expiries = excluded.expiries,
        unattended_turns = excluded.unattended_turns, counted_round = excluded.counted_round,
        bank_seconds = excluded.bank_seconds, pause_days = excluded.pause_days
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
      INSERT INTO decisions (game_id, seat, asked_at, for_offer, seconds, runs_from, deadline, announced,
        due_at, remind_at)
      SELECT id, deadline.*, least(at, ${change.resumeAt}::timestamptz),
        at - make_interval(secs => seconds * ${REMINDER_LEAD}::float8)
      FROM head, json_to_recordset(${json(deadlines)}::text::json) AS deadline (
        seat int, "askedAt" int, "forOffer" bool, seconds float8, "runsFrom" timestamptz, at timestamptz, announced bool)
      ON CONFLICT (game_id, seat) DO UPDATE
      SET asked_at = excluded.asked_at, for_offer = excluded.for_offer, seconds = excluded.seconds,
        runs_from = excluded.runs_from, deadline = excluded.deadline, announced = excluded.announced,
        due_at = excluded.due_at, failures = 0,
        remind_at = CASE WHEN decisions.remind_at IS NOT NULL OR decisions.asked_at <> excluded.asked_at
          THEN excluded.remind_at END
    ), announced AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT notice.*, at FROM head, json_to_recordset(${json(change.notices)}::text::json)
        AS notice (type text, "userId" uuid, data json, at timestamptz)
      WHERE type <> ${MOVE_MADE} OR EXISTS (
        SELECT FROM webhooks WHERE (all_games OR user_id = ANY (${people}::text[]::uuid[])) AND ${MOVE_MADE} = ANY (events))
    )
    SELECT 1 FROM head`
  return won.length > 0
}
