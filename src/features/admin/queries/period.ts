import type { Fragment } from 'postgres'
import { z } from 'zod'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import { orElse, parseInput } from '../../../operations/input.js'
import type { Games } from '../../games/games.js'
import type { Measure } from '../sums/measures.js'
import { unsummed } from '../sums/sum-up.js'
import { totalsSince } from '../sums/totals.js'

export const USUAL_DAYS = 30
export const MAX_DAYS = 366

const period = z.object({ days: orElse(z.int().min(1).max(MAX_DAYS), USUAL_DAYS) })

/** The midnight, in UTC, that begins the last so many days. Today is one of them. */
export function startOfPeriod(now: Date, input: unknown): Date {
  const today = new Date(now.toISOString().slice(0, 10))
  return secondsAfter(today, (1 - parseInput(period, input).days) * DAY)
}

/** Rows of `title`, `bucket`, `count` and `sum`, for the period that the input names. */
export function totalsOf({ db: { sql }, clock }: Games, measure: Measure, input: unknown): Fragment {
  const now = clock()
  const since = startOfPeriod(now, input)
  return totalsSince(sql, measure, since, unsummed(sql, since, now))
}

/** Rows of `title`, `count`, `median` and `p90`. A percentile is given as the mean of the bucket that it falls in. */
export function percentilesOf(games: Games, measure: Measure, input: unknown): Fragment {
  return games.db.sql`
    SELECT title, total::int AS count, round(min(mean) FILTER (WHERE so_far >= 0.5 * total))::int AS median,
           round(min(mean) FILTER (WHERE 10 * so_far >= 9 * total))::int AS p90
    FROM (
      SELECT title, sum / count AS mean, sum(count) OVER (PARTITION BY title ORDER BY bucket) AS so_far,
             sum(count) OVER (PARTITION BY title) AS total
      FROM (${totalsOf(games, measure, input)}) AS totals
    ) AS running GROUP BY title, total`
}
