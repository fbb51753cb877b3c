import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import type { User } from '../../../operations/caller.js'
import type { Orders } from '../../../rules/bots/orders.js'
import type { ExpertMemory } from '../../../rules/engine/expert.js'
import type { Seat } from '../../../rules/engine/state.js'
import { USER_AS_JSON } from '../../accounts/users.js'
import { columnName, defineRowSet } from './row-set.js'

export interface SeatRecord {
  readonly index: Seat
  /** Null for a bot. */
  readonly user: User | null
  /** The end of the user's vacation. It is read with the seat, and written with the user. */
  readonly awayUntil: Date | null
  readonly salt: string | null
  readonly orders: Orders
  readonly memory: ExpertMemory
  /** Deadlines missed since the player was last seen. */
  readonly expiries: number
  /** Turns that orders have played since then, and the round of the last one. */
  readonly unattendedTurns: number
  readonly countedRound: number
  /** As of the last time that the seat's clock stopped; null on a clock with no bank. */
  readonly bankSeconds: number | null
  /** For how long the player has agreed to pause. */
  readonly pauseDays: number | null
  /** The last move that the player has marked as seen. */
  readonly seenSeq: number
  /** The `askedAt` of a question that orders must leave to the player. */
  readonly keptQuestion: number | null
  /** The clock of a question whose answer may still be taken back. Its times are in milliseconds. */
  readonly answeredClock: { seconds: number; runsFrom: number; at: number; bankSeconds: number | null } | null
  readonly handedOver: boolean
  /** Whether a person has answered a decision of this seat themselves. Resigning answers none. */
  readonly movedByHand: boolean
}

/** The SQL types of a seat's own columns. Both the reading and the writing of seats follow from this list. */
const SEAT_COLUMNS = {
  index: 'int',
  salt: 'text',
  orders: 'json',
  memory: 'json',
  expiries: 'int',
  unattendedTurns: 'int',
  countedRound: 'int',
  bankSeconds: 'float8',
  pauseDays: 'int',
  seenSeq: 'int',
  keptQuestion: 'int',
  answeredClock: 'json',
  handedOver: 'bool',
  movedByHand: 'bool',
} satisfies Record<Exclude<keyof SeatRecord, 'user' | 'awayUntil'>, string>

/** The fields that start the same in every seat. */
export const BLANK_SEAT = {
  salt: null,
  awayUntil: null,
  expiries: 0,
  unattendedTurns: 0,
  countedRound: 0,
  pauseDays: null,
  seenSeq: 0,
  keptQuestion: null,
  answeredClock: null,
  handedOver: false,
  movedByHand: false,
} satisfies Partial<SeatRecord>

const eachColumn = (clause: (column: string, field: string) => string): string =>
  Object.keys(SEAT_COLUMNS)
    .map((field) => clause(columnName(field), field))
    .join(', ')

const NAMES = eachColumn((column) => column)
const ASSIGNMENTS = eachColumn((column) => `${column} = excluded.${column}`)

/** Builds a `SeatRecord` as JSON, from a join of `seats` and `users`. */
export const SEAT_AS_JSON = `json_build_object(
  ${eachColumn((column, field) => `'${field}', seats.${column}`)}, 'awayUntil', vacation_until,
  'user', CASE WHEN user_id IS NOT NULL THEN ${USER_AS_JSON} END)`

const seatRows = defineRowSet({ id: 'uuid', userId: 'uuid', ...SEAT_COLUMNS })

/** A part of a statement: stores the seats of those games whose `id` is in the statement's `head`. */
export function upsertSeats(
  sql: Sql | TransactionSql,
  games: readonly { id: string; seats: readonly SeatRecord[] }[],
): Fragment {
  const rows = games.flatMap(({ id, seats }) => seats.map((seat) => ({ id, userId: seat.user?.id, ...seat })))
  return sql`
    INSERT INTO seats (game_id, user_id, ${sql.unsafe(NAMES)})
    SELECT seat.* FROM ${seatRows(sql, rows)} AS seat JOIN head USING (id)
    ON CONFLICT (game_id, index) DO UPDATE SET user_id = excluded.user_id, ${sql.unsafe(ASSIGNMENTS)}`
}
