import type { Fragment } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import type { GameRecord, SeatRecord } from './game-record.js'
import type { Checkpoint, Move, Snapshot } from './log.js'
import { MOVE_MADE, type OutboxEvent, REMINDER_LEAD } from '../../notifications/outbox.js'

/** One write to a game. */
export interface Change {
  /** The game as it will be, one version on. */
  readonly record: GameRecord
  /** The seats that are new or altered. */
  readonly seats: readonly SeatRecord[]
  readonly moves: readonly (Move & Checkpoint)[]
  readonly snapshots: readonly Snapshot[]
  readonly notices: readonly OutboxEvent[]
  /** When a worker should look at the game, if before its next deadline. */
  readonly resumeAt: Date | null
  /** Set if automatic moves are left: the game then joins these accounts' queues. */
  readonly held?: { readonly userIds: readonly string[]; readonly since: Date }
}

/**
 * Stores changes to different games in one statement, and gives the ids of those games that took theirs. Every
 * part hangs on `head`, which lacks a game that somebody else wrote to first: nothing is then stored for it.
 */
export async function writeChanges(
  sql: Sql,
  changes: readonly Change[],
  ifLocked: 'wait' | 'skip',
): Promise<Set<string>> {
  const rows = (rowsOf: (change: Change) => object): Fragment =>
    sql`json_to_recordset(${JSON.stringify(changes.flatMap(rowsOf))}::text::json)`
  // Few changes hold a game, so the usual statement goes without this part.
  const holding = changes.some(({ held }) => held) ? holdGames(sql, rows(heldRows)) : sql``
  // A table is joined through `= ANY`, since the planner would else scan it for the many rows that it expects.
  const won = await sql<{ id: string }[]>`
    WITH change AS MATERIALIZED (
      SELECT change.* FROM ${rows(headRow)} AS change (
          id uuid, version int, seq int, status game_status, salts text[], bots int, "startedAt" float8,
          "pausedUntil" timestamptz, "finishedAt" timestamptz, "resumeAt" timestamptz, people uuid[], asked int[]),
        LATERAL (
          SELECT FROM games WHERE id = change.id AND version = change.version - 1
          FOR NO KEY UPDATE ${ifLocked === 'skip' ? sql`SKIP LOCKED` : sql``}
        ) AS locked
    ), head AS (
      UPDATE games SET version = change.version, seq = change.seq, status = change.status, salts = change.salts,
        bots = change.bots, started_at = to_timestamp("startedAt" / 1000), paused_until = "pausedUntil", finished_at = "finishedAt"
      FROM change WHERE games.id = change.id AND games.id = ANY (ARRAY(SELECT id FROM change))
      RETURNING change.id, asked, "resumeAt", EXISTS (
        SELECT FROM webhooks WHERE (all_games OR user_id = ANY (people)) AND ${MOVE_MADE} = ANY (events)
      ) AS followed
    ), seated AS (
      INSERT INTO seats (game_id, index, user_id, salt, orders, memory, expiries,
        unattended_turns, counted_round, bank_seconds, pause_days)
      SELECT seat.* FROM ${rows(seatRows)} AS seat (
        id uuid, index int, "userId" uuid, salt text, orders json, memory json, expiries int,
        "unattendedTurns" int, "countedRound" int, "bankSeconds" float8, "pauseDays" int) JOIN head USING (id)
      ON CONFLICT (game_id, index) DO UPDATE
      SET salt = excluded.salt, orders = excluded.orders, memory = excluded.memory, expiries = excluded.expiries,
        unattended_turns = excluded.unattended_turns, counted_round = excluded.counted_round,
        bank_seconds = excluded.bank_seconds, pause_days = excluded.pause_days
    ), logged AS (
      INSERT INTO moves (game_id, seq, at, rules, seat, source, answers, action, events, agenda_version, agenda)
      SELECT id, move.seq, to_timestamp(at / 1000), rules, seat, source, answers, action, events, "agendaVersion", agenda
      FROM ${rows(moveRows)} AS move (
        id uuid, seq int, at float8, rules int, seat int, source move_source, answers int,
        action json, events json, "agendaVersion" int, agenda json) JOIN head USING (id)
    ), snapped AS (
      INSERT INTO snapshots (game_id, seq, format, state)
      SELECT snapshot.* FROM ${rows(snapshotRows)} AS snapshot (id uuid, seq int, format text, state json)
        JOIN head USING (id)
    ), closed AS (
      DELETE FROM decisions USING head
      WHERE game_id = head.id AND game_id = ANY (ARRAY(SELECT id FROM head)) AND seat <> ALL (asked)
    ), opened AS (
      INSERT INTO decisions (game_id, seat, asked_at, for_offer, seconds, runs_from, deadline, announced,
        due_at, remind_at)
      SELECT id, seat, "askedAt", "forOffer", seconds, to_timestamp("runsFrom" / 1000), to_timestamp(at / 1000), announced,
        least(to_timestamp(at / 1000), "resumeAt"), to_timestamp(at / 1000) - make_interval(secs => seconds * ${REMINDER_LEAD}::float8)
      FROM ${rows(deadlineRows)} AS deadline (
        id uuid, seat int, "askedAt" int, "forOffer" bool, seconds float8, "runsFrom" float8, at float8,
        announced bool) JOIN head USING (id)
      ON CONFLICT (game_id, seat) DO UPDATE
      SET asked_at = excluded.asked_at, for_offer = excluded.for_offer, seconds = excluded.seconds,
        runs_from = excluded.runs_from, deadline = excluded.deadline, announced = excluded.announced,
        due_at = excluded.due_at, failures = 0,
        remind_at = CASE WHEN decisions.remind_at IS NOT NULL OR decisions.asked_at <> excluded.asked_at
          THEN excluded.remind_at END
    ), announced AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT type, "userId", data, to_timestamp(at / 1000), to_timestamp(at / 1000)
      FROM ${rows(noticeRows)} AS notice (id uuid, type text, "userId" uuid, data json, at float8) JOIN head USING (id)
      WHERE type <> ${MOVE_MADE} OR followed
    ) ${holding}
    SELECT id FROM head`
  return new Set(won.map(({ id }) => id))
}

function holdGames(sql: Sql, rows: Fragment): Fragment {
  return sql`
    , held AS (
      SELECT held.* FROM ${rows} AS held (id uuid, "userId" uuid, version int, since timestamptz) JOIN head USING (id)
    ), queued AS (
      INSERT INTO held_games (game_id, user_id, version, due_at) SELECT * FROM held
      ON CONFLICT (game_id, user_id) DO UPDATE SET version = excluded.version, due_at = excluded.due_at
    ), departed AS (
      DELETE FROM held_games
      WHERE game_id = ANY (ARRAY(SELECT id FROM held)) AND (game_id, user_id) NOT IN (SELECT id, "userId" FROM held)
    )`
}

/*
 * Each table's rows travel as a list of their own, since PostgreSQL would parse nested JSON again at every level.
 * The moments that every move has go as milliseconds, since a date is dear to write.
 */

function headRow({ record, resumeAt }: Change): object {
  const { id, version, seq, status, salts, bots, startedAt, pausedUntil, finishedAt } = record
  return {
    id,
    version,
    seq,
    status,
    salts,
    bots,
    startedAt: startedAt?.getTime(),
    pausedUntil,
    finishedAt,
    resumeAt,
    people: record.seats.map(({ user }) => user?.id),
    asked: record.deadlines.map(({ seat }) => seat),
  }
}

function seatRows({ record: { id }, seats }: Change): object[] {
  return seats.map((seat) => ({ id, userId: seat.user?.id, ...seat }))
}

function moveRows({ record: { id }, moves }: Change): object[] {
  return moves.map((move) => ({ id, ...move, at: move.at.getTime() }))
}

function snapshotRows({ record: { id }, snapshots }: Change): object[] {
  return snapshots.map((snapshot) => ({ id, ...snapshot }))
}

function deadlineRows({ record: { id, deadlines } }: Change): object[] {
  return deadlines.map((each) => ({ id, ...each, runsFrom: each.runsFrom.getTime(), at: each.at.getTime() }))
}

function heldRows({ record: { id, version }, held }: Change): object[] {
  return held?.userIds.map((userId) => ({ id, userId, version, since: held.since })) ?? []
}

function noticeRows({ record: { id }, notices }: Change): object[] {
  return notices.map((notice) => ({ id, ...notice, at: notice.at.getTime() }))
}
