import type { Action } from '../../../rules/engine/action.js'
import type { GameEvent } from '../../../rules/engine/event.js'
import type { Agenda } from '../../../rules/engine/position.js'
import type { CoreState, Seat } from '../../../rules/engine/state.js'
import { loader, column, type Range, wantedRanges } from '../../../infra/database/loader.js'
import type { Sql } from '../../../infra/database/connect.js'
import type { MoveSource } from '../../../infra/database/database.js'
import { batchQueue } from '../../../infra/database/batch-queue.js'
import { inFlight } from '../../../infra/in-flight.js'
import { SHARED_WORK, type WorkShare } from '../../../operations/budget.js'

const MAX_PAGE_MOVES = 500
/** A few milliseconds of work. */
const SHARED_PAGE_MOVES = 100

export interface LogRange extends Range {
  /** Of whoever asked for it. Each page waits for its turn. */
  readonly share?: WorkShare | undefined
}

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
export interface Checkpoint {
  readonly rules: number
  readonly agendaVersion: number
  readonly agenda: Agenda
}

export interface Snapshot {
  readonly seq: number
  readonly format: string
  readonly state: CoreState
}

/** What is needed to reach the position after a move: a snapshot, if one helps, and the events since. */
export interface LogTail extends Checkpoint {
  readonly snapshot: CoreState | null
  /** The move that the snapshot, or else the caller's state, follows. */
  readonly start: number
  /** Those of the moves after `start`, or none if they are more than a page. */
  readonly events: readonly GameEvent[][]
}

const readRanges = loader<Range, Move>(
  (sql, ranges) => sql`
    SELECT n, move.* FROM ${wantedRanges(sql, ranges)}, LATERAL (
      SELECT seq, at, rules, seat, source, answers, action, events FROM moves
      WHERE game_id = game AND seq BETWEEN first AND last ORDER BY seq
    ) AS move ORDER BY n, seq`,
)

const shareMoves = inFlight<readonly Move[]>()

/** The moves numbered `first` to `last`, in one statement. Use `readLog` for more than a page. */
export async function readMoves(
  sql: Sql,
  gameId: string,
  first: number,
  last: number,
): Promise<readonly Move[]> {
  if (first > last) return []
  return shareMoves(sql, `${gameId} ${first} ${last}`, () => readRanges(sql, { gameId, first, last }))
}

/** The pages of all long reads take turns, so that however many there are, other statements go between them. */
const readPage = batchQueue<Range, readonly Move[]>(
  (sql, pages) =>
    Promise.all(
      pages.map(
        ({ gameId, first, last }) => sql<Move[]>`
          SELECT seq, at, rules, seat, source, answers, action, events FROM moves
          WHERE game_id = ${gameId} AND seq BETWEEN ${first} AND ${last} ORDER BY seq`,
      ),
    ),
  { maxSize: 1, concurrency: 1 },
)

/** A range of any length, a page at a time. No statement stays open between two pages. */
export async function* readLog(sql: Sql, range: LogRange): AsyncGenerator<readonly Move[]> {
  const { gameId, share } = range
  const size = share ? SHARED_PAGE_MOVES : MAX_PAGE_MOVES
  for (let first = range.first; first <= range.last; first += size) {
    const last = Math.min(range.last, first + size - 1)
    await share?.turn()
    share?.add((last - first + 1) * SHARED_WORK.pagedMove)
    yield await readPage(sql, { gameId, first, last })
  }
}

/** The move that answered a decision. A seat has one open decision at a time, so this is its next move. */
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

/** The caller has the state after move `from` already, and wants the one after move `to`. */
interface TailRange {
  readonly gameId: string
  readonly from: number
  readonly to: number
  readonly format: string
}

const readTails = loader<TailRange, LogTail>(
  (sql, keys) => sql`
    SELECT n, rules, agenda_version AS "agendaVersion", agenda, snapshot.state AS snapshot,
      coalesce(snapshot.seq, known) AS start,
      (SELECT coalesce(json_agg(events ORDER BY seq), '[]') FROM moves
        WHERE game_id = game AND seq > coalesce(snapshot.seq, known) AND seq <= last
          AND last - coalesce(snapshot.seq, known) <= ${MAX_PAGE_MOVES}) AS events
    FROM unnest(${column(sql, keys, 'gameId', 'uuid')}, ${column(sql, keys, 'from', 'int')},
        ${column(sql, keys, 'to', 'int')}, ${column(sql, keys, 'format', 'text')})
        WITH ORDINALITY AS wanted (game, known, last, format, n)
      JOIN moves ON game_id = game AND seq = last
      LEFT JOIN LATERAL (
        SELECT seq, state FROM snapshots
        WHERE game_id = game AND seq > known AND seq <= last AND format = wanted.format ORDER BY seq DESC LIMIT 1
      ) AS snapshot ON true`,
)

export async function readLogTail(sql: Sql, range: TailRange): Promise<LogTail | undefined> {
  const [tail] = await readTails(sql, range)
  return tail
}
