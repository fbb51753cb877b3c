import type { Fragment } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'

/** `from` is included, and the end is not. */
export interface TimeRange {
  readonly from: Fragment
  readonly until: Fragment
}

/** Amounts are put in buckets, this many to a doubling, so that all in one are within 5% of each other. */
const BUCKETS = 16
/** Encodes a game's size and a place in its order of play as one bucket: seats × PLACES + place. */
export const PLACES = 100

/** What is measured in a span, as rows of `at`, `title`, `bucket` and `amount`. The names are stored. */
export const MEASURES = {
  /** Seconds from the move that opened a decision to a person's own answer. */
  wait: (sql: Sql, range: TimeRange) =>
    bucketed(
      sql,
      sql`
        SELECT at, (SELECT title FROM games WHERE id = move.game_id),
               (SELECT round(extract(epoch FROM move.at - asked.at)) FROM moves AS asked
                WHERE (asked.game_id, asked.seq) = (move.game_id, move.answers))
        FROM moves AS move WHERE ${within(sql, 'at', range)} AND ${byPlayer(sql)}`,
    ),

  gameMoves: (sql: Sql, range: TimeRange) =>
    bucketed(sql, sql`SELECT finished_at, title, seq FROM ${finished(sql, range)}`),

  gameSeconds: (sql: Sql, range: TimeRange) =>
    bucketed(
      sql,
      sql`SELECT finished_at, title, round(extract(epoch FROM finished_at - started_at)) FROM ${finished(sql, range)}`,
    ),

  /** 1 for a first place, shared or not. Every title settles the order in move 1, and the ranking in the last. */
  win: (sql: Sql, range: TimeRange) => sql`
    WITH game AS MATERIALIZED (
      SELECT finished_at, title, seat_count,
             (SELECT jsonb_path_query_first(events::jsonb, '$[*] ? (@.type == "ordered").order')
              FROM moves WHERE game_id = games.id AND seq = 1) AS seats,
             (SELECT jsonb_path_query_array(events::jsonb, '$[*].standings[*] ? (@.place == 1).seat')
              FROM moves WHERE game_id = games.id AND seq = games.seq) AS winners
      FROM ${finished(sql, range)}
    )
    SELECT finished_at AS at, title, seat_count * ${PLACES}::int + turn::int AS bucket, (winners @> seat)::int AS amount
    FROM game, jsonb_array_elements(seats) WITH ORDINALITY AS each (seat, turn)`,
} satisfies Record<string, (sql: Sql, range: TimeRange) => Fragment>

export type Measure = keyof typeof MEASURES

/** What happened in a span, as rows of `day_counts`. A day may have several. */
export function activityIn(sql: Sql, range: TimeRange): Fragment {
  return sql`
    SELECT ${dayOf(sql, sql`at`)} AS day, count(*) AS moves, count(*) FILTER (WHERE ${byPlayer(sql)}) AS player_moves,
           0 AS new_players, 0 AS finished_games
    FROM moves WHERE ${within(sql, 'at', range)} GROUP BY 1
    UNION ALL
    SELECT ${dayOf(sql, sql`created_at`)}, 0, 0, count(*), 0 FROM users WHERE ${within(sql, 'created_at', range)} GROUP BY 1
    UNION ALL
    SELECT ${dayOf(sql, sql`finished_at`)}, 0, 0, 0, count(*) FROM ${finished(sql, range)} GROUP BY 1`
}

export function dayOf(sql: Sql, moment: Fragment): Fragment {
  return sql`(${moment}::timestamptz AT TIME ZONE 'UTC')::date`
}

function bucketed(sql: Sql, amounts: Fragment): Fragment {
  return sql`
    WITH measured (at, title, signed) AS MATERIALIZED (${amounts})
    SELECT at, title, floor(${BUCKETS}::int * ln(1 + amount) / ln(2))::int AS bucket, amount
    FROM measured, LATERAL (SELECT greatest(0, signed)::float8 AS amount) AS sound`
}

function finished(sql: Sql, range: TimeRange): Fragment {
  return sql`games WHERE ${within(sql, 'finished_at', range)} AND status = 'FINISHED'`
}

function byPlayer(sql: Sql): Fragment {
  return sql`source = 'PLAYER' AND answers IS NOT NULL`
}

function within(sql: Sql, column: string, { from, until }: TimeRange): Fragment {
  return sql`${sql(column)} >= ${from} AND ${sql(column)} < ${until}`
}
