import { z } from 'zod'
import { DAY, secondsAfter } from '../../common/clock.js'
import { orElse, parseInput } from '../../common/input.js'
import type { Games } from '../../games/games.js'
import { moveCountsSince, secondsOfWait } from '../move-counts.js'

export const USUAL_DAYS = 30
export const MOST_DAYS = 366

const period = z.object({ days: orElse(z.int().min(1).max(MOST_DAYS), USUAL_DAYS) })

export interface Day {
  readonly date: string
  readonly moves: number
  readonly playerMoves: number
  readonly newPlayers: number
  readonly finishedGames: number
}

export interface TimeToMove {
  readonly title: string
  readonly moves: number
  readonly medianSeconds: number
  readonly p90Seconds: number
}

/** The midnight, in UTC, that begins the last so many days. Today is one of them. */
export function startOfPeriod(now: Date, input: unknown): Date {
  const today = new Date(now.toISOString().slice(0, 10))
  return secondsAfter(today, (1 - parseInput(period, input).days) * DAY)
}

export function readDays({ db: { sql }, clock }: Games, input: unknown): Promise<Day[]> {
  const now = clock()
  const since = startOfPeriod(now, input)
  return sql<Day[]>`
    SELECT to_char(day, 'YYYY-MM-DD') AS date, coalesce(moves, 0) AS moves, coalesce(by_players, 0) AS "playerMoves",
           coalesce(players, 0) AS "newPlayers", coalesce(games, 0) AS "finishedGames"
    FROM generate_series(${since}::timestamptz AT TIME ZONE 'UTC', ${now}::timestamptz AT TIME ZONE 'UTC', '1 day') AS day
    LEFT JOIN (SELECT day, sum(moves)::int AS moves, sum(moves) FILTER (WHERE wait >= 0)::int AS by_players
               FROM (${moveCountsSince(sql, since, now)}) AS counts GROUP BY 1) AS played USING (day)
    LEFT JOIN (SELECT (created_at AT TIME ZONE 'UTC')::date AS day, count(*)::int AS players
               FROM users WHERE created_at >= ${since} GROUP BY 1) AS joined USING (day)
    LEFT JOIN (SELECT (finished_at AT TIME ZONE 'UTC')::date AS day, count(*)::int AS games
               FROM games WHERE finished_at >= ${since} AND status = 'FINISHED' GROUP BY 1) AS ended USING (day)
    ORDER BY day`
}

/** From the move that opened a decision to a person's own answer. */
export async function readTimeToMove({ db: { sql }, clock }: Games, input: unknown): Promise<TimeToMove[]> {
  const now = clock()
  const rows = await sql<{ title: string; moves: number; median: number; p90: number }[]>`
    WITH running AS (
      SELECT title, wait, sum(sum(moves)) OVER (PARTITION BY title ORDER BY wait) AS so_far,
             sum(sum(moves)) OVER (PARTITION BY title) AS total
      FROM (${moveCountsSince(sql, startOfPeriod(now, input), now)}) AS counts WHERE wait >= 0 GROUP BY 1, 2
    )
    SELECT title, total::int AS moves, min(wait) FILTER (WHERE so_far >= 0.5 * total) AS median,
           min(wait) FILTER (WHERE so_far >= 0.9 * total) AS p90
    FROM running GROUP BY title, total ORDER BY title`
  return rows.map(({ title, moves, median, p90 }) => ({
    title,
    moves,
    medianSeconds: secondsOfWait(median),
    p90Seconds: secondsOfWait(p90),
  }))
}
