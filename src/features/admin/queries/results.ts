import type { Games } from '../../games/games.js'
import { byIndex } from '../../../infra/database/by-index.js'
import { PLACES } from '../sums/measures.js'
import { percentilesOf, totalsOf } from './period.js'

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
  const moves = percentilesOf(games, 'gameMoves', input)
  const seconds = percentilesOf(games, 'gameSeconds', input)
  return byIndex(
    games.db.sql,
    (tx) => tx<GameLength[]>`
      WITH in_moves AS MATERIALIZED (${moves}), in_seconds AS MATERIALIZED (${seconds})
      SELECT title, in_moves.count AS games, in_moves.median AS "medianMoves", in_moves.p90 AS "p90Moves",
             in_seconds.median AS "medianSeconds", in_seconds.p90 AS "p90Seconds"
      FROM in_moves JOIN in_seconds USING (title) ORDER BY title`,
  )
}

export function readWinsByOrder(games: Games, input: unknown): Promise<WinsByOrder[]> {
  const wins = totalsOf(games, 'win', input)
  return byIndex(
    games.db.sql,
    (tx) => tx<WinsByOrder[]>`
      SELECT title, bucket / ${PLACES}::int AS "seatCount", max(count)::int AS games, json_agg(sum ORDER BY bucket) AS wins
      FROM (${wins}) AS wins GROUP BY 1, 2 ORDER BY 1, 2`,
  )
}
