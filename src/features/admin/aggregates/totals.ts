import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import { dayOf, type Measure, MEASURES, type TimeRange } from './measures.js'

/*
 * A row of `running_totals` holds all that a bucket had gathered by the end of a day. So any period costs one
 * subtraction for each bucket, however many days and games it has.
 */

/** Every bucket has a row for this day, which holds its total of all time. */
const LAST_DAY = "date '9999-12-31'"
const NEARBY_DAYS = 14

/** Adds what was measured in a span to the totals of its own day, and of all later ones. */
export async function addToTotals(
  sql: Sql,
  tx: TransactionSql,
  measure: Measure,
  range: TimeRange,
): Promise<void> {
  await tx`
    WITH added AS MATERIALIZED (
      SELECT title, bucket, ${dayOf(sql, sql`at`)} AS day, count(*), sum(amount)
      FROM (${MEASURES[measure](sql, range)}) AS measured GROUP BY 1, 2, 3
    ), altered AS (
      SELECT * FROM added
      UNION ALL
      SELECT title, bucket, later.day, 0, 0
      FROM (SELECT title, bucket, min(day) AS first FROM added GROUP BY 1, 2) AS each, LATERAL (
        SELECT day FROM running_totals
        WHERE (measure, title, bucket) = (${measure}, each.title, each.bucket) AND day > first
        UNION SELECT ${sql.unsafe(LAST_DAY)}
      ) AS later
    ), growth AS MATERIALIZED (
      SELECT title, bucket, day, sum(sum(count)) OVER so_far AS count, sum(sum(sum)) OVER so_far AS sum
      FROM altered GROUP BY 1, 2, 3 WINDOW so_far AS (PARTITION BY title, bucket ORDER BY day)
    ), raised AS MATERIALIZED (
      SELECT title, bucket, day, each.count + coalesce(earlier.count, 0), each.sum + coalesce(earlier.sum, 0)
      FROM growth AS each LEFT JOIN ${totalBy(sql, measure, sql`each.day`)} AS earlier ON true
    )
    INSERT INTO running_totals (measure, title, bucket, day, count, sum) SELECT ${measure}, * FROM raised ORDER BY day
    ON CONFLICT (measure, title, bucket, day) DO UPDATE SET count = excluded.count, sum = excluded.sum`
}

/** Rows of `title`, `bucket`, `count` and `sum`: the totals since a midnight, and what is not yet in them. */
export function totalsSince(sql: Sql, measure: Measure, midnight: Date, unaggregated: TimeRange): Fragment {
  return sql`
    SELECT title, bucket, sum(count) AS count, sum(sum) AS sum FROM (
      SELECT title, bucket, each.count - coalesce(earlier.count, 0) AS count, each.sum - coalesce(earlier.sum, 0) AS sum
      FROM running_totals AS each
      LEFT JOIN ${totalBy(sql, measure, sql`${dayOf(sql, sql`${midnight}`)} - 1`)} AS earlier ON true
      WHERE day = ${sql.unsafe(LAST_DAY)} AND measure = ${measure}
      UNION ALL
      SELECT title, bucket, 1, amount FROM (${MEASURES[measure](sql, unaggregated)}) AS measured
    ) AS parts GROUP BY 1, 2 HAVING sum(count) > 0`
}

/**
 * The total of the bucket `each` at the end of a day. An index scan tests every match on its page, even for one row,
 * so the day is looked for nearby first: a bucket that is not found there has few rows.
 */
function totalBy(sql: Sql, measure: Measure, day: Fragment): Fragment {
  const latest = (since: Fragment): Fragment => sql`(
    SELECT count, sum FROM running_totals
    WHERE (measure, title, bucket) = (${measure}, each.title, each.bucket) AND day BETWEEN ${since} AND ${day}
    ORDER BY day DESC LIMIT 1)`
  return sql`LATERAL (${latest(sql`${day} - ${NEARBY_DAYS}::int`)} UNION ALL ${latest(sql`'-infinity'`)} LIMIT 1)`
}
