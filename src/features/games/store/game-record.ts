import type { TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import type { BotLevel, GameStatus, Visibility } from '../../../infra/database/database.js'
import { column, loader } from '../../../infra/database/loader.js'
import type { User } from '../../../operations/caller.js'
import type { Preset } from '../../../rules/bots/orders.js'
import type { Length, Seat } from '../../../rules/engine/state.js'
import { USER_AS_JSON } from '../../accounts/users.js'
import { type Attached, attachedAsJson } from './attachments.js'
import { SEAT_AS_JSON, type SeatRecord } from './seats.js'

export const EXPIRIES_BEFORE_A_STAND_IN = 3

export interface TimeBank {
  readonly initialSeconds: number
  readonly incrementSeconds: number
  readonly capSeconds: number
}

export type ClockTerms = { readonly vacations: boolean } & (
  | { readonly decisionSeconds: number; readonly bank: null }
  | { readonly decisionSeconds: null; readonly bank: TimeBank }
)

/** A deadline belongs to a question, so it outlasts the decisions of a question that goes on. */
export interface Deadline {
  readonly seat: Seat
  readonly askedAt: number
  /** The answer to an offer is on a clock of its own. */
  readonly forOffer: boolean
  /** The time that the question was given. */
  readonly seconds: number
  /** When its clock last started or, if it is stopped, when it will. */
  readonly runsFrom: Date
  readonly at: Date
  /** Whether the player has been told. */
  readonly announced: boolean
}

/** What made a game unrated in play or afterwards. The first is kept. */
export type UnratedCause = 'TOO_SHORT' | 'NO_MOVE_BY_HAND' | 'LOPSIDED_TRADE' | 'ANNULLED'

/** All that is stored about a game, apart from its log. */
export interface GameRecord {
  readonly id: string
  readonly name: string | null
  readonly title: string
  /** With its changed figures, if it has any. */
  readonly options: Length
  readonly seatCount: number
  /** How many of the seats are kept for bots, which take the last ones when the game starts. */
  readonly bots: number
  readonly botLevel: BotLevel
  readonly clock: ClockTerms
  /** What every person starts with. */
  readonly preset: Preset
  readonly visibility: Visibility
  /** Whether its host wants it rated. */
  readonly rated: boolean
  readonly unratedCause: UnratedCause | null
  readonly invite: string
  readonly seed: string
  readonly salts: readonly string[]
  readonly status: GameStatus
  readonly seq: number
  readonly version: number
  readonly createdAt: Date
  readonly startedAt: Date | null
  readonly pausedUntil: Date | null
  /** When the votes for a pause that has not begun are discarded. */
  readonly pauseLapsesAt: Date | null
  readonly finishedAt: Date | null
  readonly rematchOf: string | null
  readonly rematchId: string | null
  /** Who runs the table without needing a seat at it. */
  readonly organiserId: string | null
  readonly leagueId: string | null
  /** The number of the last chat message. */
  readonly lastMessage: number
  /** Those invited by name, whether or not they have come, unless they have declined or left. */
  readonly invitees: readonly User[]
  /** The ids of the users whom the host has removed. */
  readonly removed: readonly string[]
  readonly seats: readonly SeatRecord[]
  readonly deadlines: readonly Deadline[]
  readonly attached: Attached
}

/** Dates inside JSON arrive as strings. */
type Row = Omit<GameRecord, 'seats' | 'deadlines'> & {
  seats: (Omit<SeatRecord, 'awayUntil'> & { awayUntil: string | null })[]
  deadlines: (Omit<Deadline, 'at' | 'runsFrom'> & { at: string; runsFrom: string })[]
}

/** One statement, so that seats and deadlines belong to the version that it reports. */
const readRows = loader<{ id: string; known: number | null }, Row>(
  (sql, keys) => sql`
    SELECT n, id, games.name, title, options, seat_count AS "seatCount", bots, bot_level AS "botLevel", clock, preset,
      visibility, rated, invite, seed, salts, status, seq, version, created_at AS "createdAt",
      started_at AS "startedAt", paused_until AS "pausedUntil", pause_lapses_at AS "pauseLapsesAt",
      finished_at AS "finishedAt", unrated_cause AS "unratedCause",
      rematch_of AS "rematchOf", last_message AS "lastMessage",
      (SELECT id FROM games AS rematch WHERE rematch.rematch_of = games.id) AS "rematchId",
      (SELECT coalesce(json_agg(${sql.unsafe(USER_AS_JSON)} ORDER BY invitations.at, users.name), '[]')
        FROM invitations JOIN users ON users.id = user_id WHERE game_id = games.id AND invitations.state = 'OPEN') AS invitees,
      (SELECT coalesce(json_agg(user_id), '[]')
        FROM invitations WHERE game_id = games.id AND invitations.state = 'REMOVED') AS removed,
      (SELECT coalesce(json_agg(${sql.unsafe(SEAT_AS_JSON)} ORDER BY index), '[]')
        FROM seats LEFT JOIN users ON users.id = user_id WHERE game_id = games.id) AS seats,
      (SELECT coalesce(json_agg(json_build_object(
          'seat', seat, 'askedAt', asked_at, 'forOffer', for_offer, 'seconds', seconds,
          'runsFrom', runs_from, 'at', deadline, 'announced', announced
        )), '[]')
        FROM decisions WHERE game_id = games.id) AS deadlines,
      organiser_id AS "organiserId", league_id AS "leagueId",
      ${sql.unsafe(attachedAsJson())} AS attached
    FROM unnest(${column(sql, keys, 'id', 'uuid')}, ${column(sql, keys, 'known', 'int')})
      WITH ORDINALITY AS wanted (id, known, n) JOIN games USING (id)
    WHERE version IS DISTINCT FROM known`,
)

/** Nothing if there is no such game, or if it is still at the version that the caller knows. */
export async function readGame(
  sql: Sql | TransactionSql,
  id: string,
  known: number | null = null,
): Promise<GameRecord | undefined> {
  const [row] = await readRows(sql as Sql, { id, known })
  return row && recordOf(row)
}

function recordOf(row: Row): GameRecord {
  return {
    ...row,
    seats: row.seats.map((seat) => ({
      ...seat,
      awayUntil: seat.awayUntil === null ? null : new Date(seat.awayUntil),
    })),
    deadlines: row.deadlines.map((each) => ({
      ...each,
      at: new Date(each.at),
      runsFrom: new Date(each.runsFrom),
    })),
  }
}
