import { z } from 'zod'
import { byIndex } from '../../../infra/database/by-index.js'
import { list, object, type Shown, whole } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { titleId, withTitleId } from '../../games/views/title.js'
import { admin } from '../dashboard.js'
import { PLACES } from '../aggregates/measures.js'
import { percentilesOf, period, totalsOf } from './period.js'

const gameLength = object('GameLength', "How long a title's games last, to within 5% or a second.", {
  title: titleId,
  games: whole('How many were counted.'),
  medianMoves: whole('Half took no more moves than this.'),
  p90Moves: whole('Nine in ten took no more moves than this.'),
  medianSeconds: whole('Half were over within this.'),
  p90Seconds: whole('Nine in ten were over within this.'),
})

const winsOfSize = object('WinsByOrder', 'Who wins at tables of one size, by order of play.', {
  title: titleId,
  seatCount: whole('The size of the table.'),
  games: whole('How many were counted.'),
  wins: list(z.int(), 'First to play first. A shared first place counts for each.'),
})

export const gameLengths = defineOperation({
  description: 'By title, over the games that finished in the period.',
  scope: 'NONE',
  parent: admin,
  input: period,
  output: z.array(gameLength),
  async run({ games }, { days }) {
    const moves = percentilesOf(games, 'gameMoves', days)
    const seconds = percentilesOf(games, 'gameSeconds', days)
    const rows = await byIndex(
      games.db.sql,
      (tx) => tx<Shown<typeof gameLength>[]>`
      WITH in_moves AS MATERIALIZED (${moves}), in_seconds AS MATERIALIZED (${seconds})
      SELECT title, in_moves.count AS games, in_moves.median AS "medianMoves", in_moves.p90 AS "p90Moves",
             in_seconds.median AS "medianSeconds", in_seconds.p90 AS "p90Seconds"
      FROM in_moves JOIN in_seconds USING (title) ORDER BY title`,
    )
    return rows.map(withTitleId)
  },
})

export const winsByOrder = defineOperation({
  description: 'By title and size of table, over the games that finished in the period.',
  scope: 'NONE',
  parent: admin,
  input: period,
  output: z.array(winsOfSize),
  async run({ games }, { days }) {
    const wins = totalsOf(games, 'win', days)
    const rows = await byIndex(
      games.db.sql,
      (tx) => tx<Shown<typeof winsOfSize>[]>`
      SELECT title, bucket / ${PLACES}::int AS "seatCount", max(count)::int AS games, json_agg(sum ORDER BY bucket) AS wins
      FROM (${wins}) AS wins GROUP BY 1, 2 ORDER BY 1, 2`,
    )
    return rows.map(withTitleId)
  },
})
