import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import type { OutboxEvent } from '../../../infra/database/outbox.js'
import { AGENDA_VERSION } from '../../../rules/engine/position.js'
import { appFollowsMoves, MOVE_MADE, webhookFollowsMoves } from '../../accounts/listeners.js'
import type { GameRecord } from './game-record.js'
import type { Checkpoint, Move, Snapshot } from './log.js'
import { defineRowSet } from './row-set.js'
import { type SeatRecord, upsertSeats } from './seats.js'

/*
 * All the SQL that raises a game's version is here. Processes cache games, and notice a write only by its version.
 */

/** The share of a decision's time that is left when its reminder is sent. */
export const REMINDER_LEAD = 0.2

/** Stores a feature's own rows, in the transaction of a game's change. It must use no other connection. */
export type ExtraWrite = (tx: TransactionSql) => Promise<unknown>

/** One write to a game. */
export interface Change {
  /** The game after the change, with its version raised by one. */
  readonly record: GameRecord
  /** The seats that are new or altered. */
  readonly seats: readonly SeatRecord[]
  readonly moves: readonly (Move & Checkpoint)[]
  readonly snapshots: readonly Snapshot[]
  readonly notices: readonly OutboxEvent[]
  readonly extraWrites: readonly ExtraWrite[]
  /** When a worker should look at the game, if before its next deadline. */
  readonly resumeAt: Date | null
  /** Set if automatic moves are left: the game then joins these accounts' queues. */
  readonly held?: { readonly userIds: readonly string[]; readonly since: Date }
}

const headRows = defineRowSet({
  id: 'uuid',
  version: 'int',
  seq: 'int',
  status: 'game_status',
  salts: 'text[]',
  bots: 'int',
  lastMessage: 'int',
  startedAt: 'timestamptz',
  pausedUntil: 'timestamptz',
  pauseLapsesAt: 'timestamptz',
  finishedAt: 'timestamptz',
  unratedCause: 'text',
  resumeAt: 'timestamptz',
  people: 'uuid[]',
  asked: 'int[]',
})
const moveRows = defineRowSet({
  id: 'uuid',
  seq: 'int',
  at: 'timestamptz',
  rules: 'int',
  seat: 'int',
  source: 'move_source',
  answers: 'int',
  action: 'json',
  events: 'json',
  agendaVersion: 'int',
  agenda: 'json',
})
const deadlineRows = defineRowSet({
  id: 'uuid',
  seat: 'int',
  askedAt: 'int',
  forOffer: 'bool',
  seconds: 'float8',
  runsFrom: 'timestamptz',
  at: 'timestamptz',
  announced: 'bool',
})
const snapshotRows = defineRowSet({ id: 'uuid', seq: 'int', format: 'text', state: 'json' })
const noticeRows = defineRowSet({ id: 'uuid', type: 'text', userId: 'uuid', data: 'json', at: 'timestamptz' })
const heldRows = defineRowSet({ id: 'uuid', userId: 'uuid', version: 'int', since: 'timestamptz' })

/**
 * Stores changes to different games in one statement, and gives the ids of the games that were written. Every part
 * joins `head`, which leaves out a game whose version has moved on, so nothing is stored for that game.
 */
export async function writeChanges(
  sql: Sql | TransactionSql,
  changes: readonly Change[],
  ifLocked: 'wait' | 'skip',
): Promise<Set<string>> {
  // Each table gets a flat list, since PostgreSQL would parse nested JSON again at every level.
  const all = (rowsOf: (change: Change) => readonly object[]): object[] =>
    changes.flatMap((change) => rowsOf(change).map((row) => ({ id: change.record.id, ...row })))
  const changedSeats = changes.map(({ record: { id }, seats }) => ({ id, seats }))
  const held = all(heldOf)
  // Tables are joined through `= ANY`, since the planner expects many rows and would otherwise scan them.
  const written = await sql<{ id: string }[]>`
    WITH change AS MATERIALIZED (
      SELECT change.* FROM ${headRows(sql, changes.map(headOf))} AS change, LATERAL (
        SELECT FROM games WHERE id = change.id AND version = change.version - 1
        FOR NO KEY UPDATE ${ifLocked === 'skip' ? sql`SKIP LOCKED` : sql``}
      ) AS locked
    ), head AS (
      UPDATE games SET version = change.version, seq = change.seq, status = change.status, salts = change.salts,
        bots = change.bots, last_message = change.last_message, started_at = change.started_at,
        paused_until = change.paused_until, pause_lapses_at = change.pause_lapses_at, finished_at = change.finished_at,
        unrated_cause = change.unrated_cause, writer_version = ${AGENDA_VERSION}
      FROM change WHERE games.id = change.id AND games.id = ANY (ARRAY(SELECT id FROM change))
      RETURNING change.id, asked, resume_at, EXISTS (
        SELECT FROM webhooks WHERE (all_games OR user_id = ANY (people)) AND ${webhookFollowsMoves(sql)}
      ) OR EXISTS (
        SELECT FROM webhooks WHERE ${appFollowsMoves(sql, sql`ANY (people)`)}
      ) AS followed
    ), seated AS (
      ${upsertSeats(sql, changedSeats)}
    ), logged AS (
      INSERT INTO moves (game_id, seq, at, rules, seat, source, answers, action, events, agenda_version, agenda)
      SELECT move.* FROM ${moveRows(sql, all(movesOf))} AS move JOIN head USING (id)
    ), snapped AS (
      INSERT INTO snapshots (game_id, seq, format, state)
      SELECT snapshot.* FROM ${snapshotRows(sql, all(snapshotsOf))} AS snapshot JOIN head USING (id)
    ), closed AS (
      DELETE FROM decisions USING head
      WHERE game_id = head.id AND game_id = ANY (ARRAY(SELECT id FROM head)) AND seat <> ALL (asked)
    ), opened AS (
      INSERT INTO decisions (game_id, seat, asked_at, for_offer, seconds, runs_from, deadline, announced,
        due_at, remind_at)
      SELECT deadline.*, least(at, resume_at), at - make_interval(secs => seconds * ${REMINDER_LEAD}::float8)
      FROM ${deadlineRows(sql, all(deadlinesOf))} AS deadline JOIN head USING (id)
      ON CONFLICT (game_id, seat) DO UPDATE
      SET asked_at = excluded.asked_at, for_offer = excluded.for_offer, seconds = excluded.seconds,
        runs_from = excluded.runs_from, deadline = excluded.deadline, announced = excluded.announced,
        due_at = excluded.due_at, failures = 0,
        remind_at = CASE WHEN decisions.remind_at IS NOT NULL OR decisions.asked_at <> excluded.asked_at
          THEN excluded.remind_at END
    ), announced AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT type, user_id, data, at, at FROM ${noticeRows(sql, all(noticesOf))} AS notice JOIN head USING (id)
      WHERE type <> ${MOVE_MADE} OR followed
    ) ${held.length > 0 ? holdGames(sql, held) : sql``}
    SELECT id FROM head`
  return new Set(written.map(({ id }) => id))
}

/**
 * The companion of `Games.change`, for a transaction that alters many games at once: after an outage, or for a user's
 * vacation or deletion. It locks the games that match, in a fixed order to avoid deadlocks, and raises their versions.
 */
export function raiseVersions(
  tx: TransactionSql,
  where: Fragment,
): Promise<Pick<GameRecord, 'id' | 'status'>[]> {
  return tx<Pick<GameRecord, 'id' | 'status'>[]>`
    UPDATE games SET version = version + 1, writer_version = greatest(writer_version, ${AGENDA_VERSION})
    WHERE id IN (SELECT id FROM games WHERE ${where} ORDER BY id FOR NO KEY UPDATE) RETURNING id, status`
}

/** Few changes hold a game, so the usual statement goes without this part. */
function holdGames(sql: Sql | TransactionSql, rows: readonly object[]): Fragment {
  return sql`
    , held AS (
      SELECT held.* FROM ${heldRows(sql, rows)} AS held JOIN head USING (id)
    ), queued AS (
      INSERT INTO held_games (game_id, user_id, version, due_at) SELECT * FROM held
      ON CONFLICT (game_id, user_id) DO UPDATE SET version = excluded.version, due_at = excluded.due_at
    ), departed AS (
      DELETE FROM held_games
      WHERE game_id = ANY (ARRAY(SELECT id FROM held)) AND (game_id, user_id) NOT IN (SELECT id, user_id FROM held)
    )`
}

function headOf({ record, resumeAt }: Change): object {
  const people = record.seats.map(({ user }) => user?.id)
  return { resumeAt, people, asked: record.deadlines.map(({ seat }) => seat), ...record }
}

function heldOf({ record: { version }, held }: Change): object[] {
  return held?.userIds.map((userId) => ({ userId, version, since: held.since })) ?? []
}

const movesOf = (change: Change): readonly object[] => change.moves
const snapshotsOf = (change: Change): readonly object[] => change.snapshots
const deadlinesOf = (change: Change): readonly object[] => change.record.deadlines
const noticesOf = (change: Change): readonly object[] => change.notices
