import type { Games } from '../../games/games.js'
import { byIndex } from '../../../infra/database/by-index.js'
import { activityIn, dayOf } from '../sums/measures.js'
import { unsummed } from '../sums/sum-up.js'
import { percentilesOf, startOfPeriod } from './period.js'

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

export function readDays({ db: { sql }, clock }: Games, input: unknown): Promise<Day[]> {
  const now = clock()
  const since = startOfPeriod(now, input)
  return byIndex(
    sql,
    (tx) => tx<Day[]>`
      SELECT to_char(day, 'YYYY-MM-DD') AS date, coalesce(sum(moves), 0)::int AS moves,
             coalesce(sum(player_moves), 0)::int AS "playerMoves", coalesce(sum(new_players), 0)::int AS "newPlayers",
             coalesce(sum(finished_games), 0)::int AS "finishedGames"
      FROM generate_series(${since}::timestamptz AT TIME ZONE 'UTC', ${now}::timestamptz AT TIME ZONE 'UTC', '1 day') AS day
      LEFT JOIN (
        SELECT day, moves, player_moves, new_players, finished_games FROM day_counts
        WHERE day >= ${dayOf(sql, sql`${since}`)}
        UNION ALL ${activityIn(sql, unsummed(sql, since, now))}
      ) AS counts USING (day)
      GROUP BY day ORDER BY day`,
  )
}

/** From the move that opened a decision to a person's own answer. */
export function readTimeToMove(games: Games, input: unknown): Promise<TimeToMove[]> {
  const waits = percentilesOf(games, 'wait', input)
  return byIndex(
    games.db.sql,
    (tx) => tx<TimeToMove[]>`
      SELECT title, count AS moves, median AS "medianSeconds", p90 AS "p90Seconds" FROM (${waits}) AS waits ORDER BY title`,
  )
}
