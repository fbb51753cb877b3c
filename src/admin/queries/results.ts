import type { Fragment } from 'postgres'
import type { Games } from '../../games/games.js'
import { startOfPeriod } from './activity.js'

/** Bounds the work, and is enough to see a share to within three points. */
export const GAMES_SAMPLED = 1_000

export interface GameLength {
  readonly title: string
  readonly games: number
  readonly medianMoves: number
  readonly p90Moves: number
  readonly medianSeconds: number
  readonly p90Seconds: number
}

export interface WinsByOrder {
  readonly title: string
  readonly seatCount: number
  readonly games: number
  /** First to play first. */
  readonly wins: readonly number[]
}

export function readLengths(games: Games, input: unknown): Promise<GameLength[]> {
  return games.db.sql<GameLength[]>`
    SELECT title, count(*)::int AS games,
           percentile_disc(0.5) WITHIN GROUP (ORDER BY seq) AS "medianMoves",
           percentile_disc(0.9) WITHIN GROUP (ORDER BY seq) AS "p90Moves",
           percentile_disc(0.5) WITHIN GROUP (ORDER BY seconds) AS "medianSeconds",
           percentile_disc(0.9) WITHIN GROUP (ORDER BY seconds) AS "p90Seconds"
    FROM (${latestFinished(games, input)}) AS game GROUP BY title ORDER BY title`
}

/** Every title settles the order in move 1, and the ranking in the last. A shared first place is a win for each. */
export function readWinsByOrder(games: Games, input: unknown): Promise<WinsByOrder[]> {
  return games.db.sql<WinsByOrder[]>`
    WITH game AS MATERIALIZED (
      SELECT title, seat_count,
             (SELECT jsonb_path_query_first(events::jsonb, '$[*] ? (@.type == "ordered").order')
              FROM moves WHERE game_id = game.id AND seq = 1) AS seats,
             (SELECT jsonb_path_query_array(events::jsonb, '$[*].standings[*] ? (@.place == 1).seat')
              FROM moves WHERE game_id = game.id AND seq = game.seq) AS winners
      FROM (${latestFinished(games, input)}) AS game
    ), tally AS (
      SELECT title, seat_count, turn, count(*) AS games, count(*) FILTER (WHERE winners @> seat) AS wins
      FROM game, jsonb_array_elements(seats) WITH ORDINALITY AS each (seat, turn) GROUP BY 1, 2, 3
    )
    SELECT title, seat_count AS "seatCount", max(games)::int AS games, json_agg(wins ORDER BY turn) AS wins
    FROM tally GROUP BY 1, 2 ORDER BY 1, 2`
}

function latestFinished({ db: { sql }, clock, titles }: Games, input: unknown): Fragment {
  return sql`
    SELECT latest.* FROM unnest(${titles.map(({ id }) => id)}::text[]) AS installed (id), LATERAL (
      SELECT id, title, seat_count, seq, extract(epoch FROM finished_at - started_at)::int AS seconds FROM games
      WHERE title = installed.id AND status = 'FINISHED' AND finished_at >= ${startOfPeriod(clock(), input)}
      ORDER BY finished_at DESC LIMIT ${GAMES_SAMPLED}
    ) AS latest`
}
