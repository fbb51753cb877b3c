import { z } from 'zod'
import { byIndex } from '../../../infra/database/by-index.js'
import { object, type Shown, text, whole } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { titleId, withTitleId } from '../../games/views/title.js'
import { admin } from '../dashboard.js'
import { activityIn, dayOf } from '../aggregates/measures.js'
import { unaggregated } from '../aggregates/update.js'
import { percentilesOf, period, startOfPeriod } from './period.js'

const day = object('DayActivity', 'What happened on a day.', {
  date: text('`YYYY-MM-DD`, in UTC.'),
  moves: whole('All moves, whoever made them.'),
  playerMoves: whole('The decisions that people answered themselves.'),
  newPlayers: whole('Accounts opened.'),
  finishedGames: whole('Games that ended with a ranking.'),
})

const wait = object('TimeToMove', 'How long people take over a decision, to within 5% or a second.', {
  title: titleId,
  moves: whole('How many were counted.'),
  medianSeconds: whole('Half were made within this.'),
  p90Seconds: whole('Nine in ten were made within this.'),
})

export const activity = defineOperation({
  description: 'Every day of the period, today last.',
  scope: 'NONE',
  parent: admin,
  input: period,
  output: z.array(day),
  run({ db: { sql }, clock }, { days }) {
    const now = clock()
    const since = startOfPeriod(now, days)
    return byIndex(
      sql,
      (tx) => tx<Shown<typeof day>[]>`
      SELECT to_char(day, 'YYYY-MM-DD') AS date, coalesce(sum(moves), 0)::int AS moves,
             coalesce(sum(player_moves), 0)::int AS "playerMoves", coalesce(sum(new_players), 0)::int AS "newPlayers",
             coalesce(sum(finished_games), 0)::int AS "finishedGames"
      FROM generate_series(${since}::timestamptz AT TIME ZONE 'UTC', ${now}::timestamptz AT TIME ZONE 'UTC', '1 day') AS day
      LEFT JOIN (
        SELECT day, moves, player_moves, new_players, finished_games FROM day_counts
        WHERE day >= ${dayOf(sql, sql`${since}`)}
        UNION ALL ${activityIn(sql, unaggregated(sql, since, now))}
      ) AS counts USING (day)
      GROUP BY day ORDER BY day`,
    )
  },
})

export const timeToMove = defineOperation({
  description: "By title, from the move that opened a decision to a person's own answer.",
  scope: 'NONE',
  parent: admin,
  input: period,
  output: z.array(wait),
  async run({ games }, { days }) {
    const waits = percentilesOf(games, 'wait', days)
    const rows = await byIndex(
      games.db.sql,
      (tx) => tx<Shown<typeof wait>[]>`
      SELECT title, count AS moves, median AS "medianSeconds", p90 AS "p90Seconds" FROM (${waits}) AS waits ORDER BY title`,
    )
    return rows.map(withTitleId)
  },
})
