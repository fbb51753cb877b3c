import type { Fragment } from 'postgres'
import { z } from 'zod'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import { orElse } from '../../../operations/input.js'
import type { Games } from '../../games/games.js'
import type { Measure } from '../aggregates/measures.js'
import { unaggregated } from '../aggregates/update.js'
import { totalsSince } from '../aggregates/totals.js'

const DEFAULT_DAYS = 30
const MAX_DAYS = 366

export const period = {
  days: orElse(z.int().min(1).max(MAX_DAYS), DEFAULT_DAYS).describe(
    `The last so many days: ${DEFAULT_DAYS} by default, ${MAX_DAYS} at most.`,
  ),
}

/** The midnight, in UTC, that begins the last so many days. Today is one of them. */
export function startOfPeriod(now: Date, days: number): Date {
  const today = new Date(now.toISOString().slice(0, 10))
  return secondsAfter(today, (1 - days) * DAY)
}

/** Rows of `title`, `bucket`, `count` and `sum`, for the last so many days. */
export function totalsOf({ db: { sql }, clock }: Games, measure: Measure, days: number): Fragment {
  const now = clock()
  const since = startOfPeriod(now, days)
  return totalsSince(sql, measure, since, unaggregated(sql, since, now))
}

/** Rows of `title`, `count`, `median` and `p90`. A percentile is given as the mean of the bucket that it falls in. */
export function percentilesOf(games: Games, measure: Measure, days: number): Fragment {
  return games.db.sql`
    SELECT title, total::int AS count, round(min(mean) FILTER (WHERE so_far >= 0.5 * total))::int AS median,
           round(min(mean) FILTER (WHERE 10 * so_far >= 9 * total))::int AS p90
    FROM (
      SELECT title, sum / count AS mean, sum(count) OVER (PARTITION BY title ORDER BY bucket) AS so_far,
             sum(count) OVER (PARTITION BY title) AS total
      FROM (${totalsOf(games, measure, days)}) AS totals
    ) AS running GROUP BY title, total`
}
