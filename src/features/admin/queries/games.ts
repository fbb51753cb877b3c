import { z } from 'zod'
import type { User } from '../../../operations/caller.js'
import { secondsAfter } from '../../../infra/clock.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { keyedPage, keyedPaging, type Keyset, type Page } from '../../../operations/paging.js'
import { required } from '../../../rules/engine/state.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { byIndex } from '../../../infra/database/by-index.js'
import { GameStatus } from '../../../infra/database/database.js'
import type { GameRecord } from '../../games/store/game-record.js'
import { gameCounts } from '../sums/game-counts.js'
import { searchGames, searchText } from './search.js'

/** A worker needs a moment to get to a deadline. */
const OVERDUE_AFTER_SECONDS = 60

export interface SeatSummary {
  readonly index: number
  readonly user: User | null
  readonly standIn: boolean
  /** As JSON has it; null if the seat owes no decision. */
  readonly deadline: string | null
}

type Facts = 'id' | 'title' | 'status' | 'visibility' | 'seatCount' | 'seq' | 'createdAt' | 'finishedAt'

/** What an admin sees of a game. It is read from rows, so it holds no secret and needs no engine. */
export interface GameSummary extends Pick<GameRecord, Facts> {
  readonly seats: readonly SeatSummary[]
  readonly failures: number
}

export interface GameCount extends Pick<GameRecord, 'title' | 'status'> {
  readonly count: number
}

const search = z.object({
  ...keyedPaging,
  search: searchText,
  title: orElse(z.string(), null),
  status: orElse(z.enum(GameStatus), null),
  trouble: orElse(z.enum(['OVERDUE', 'BROKEN']), null),
})

export function countGames({ db: { sql } }: Games): Promise<GameCount[]> {
  return byIndex(
    sql,
    (tx) => tx<GameCount[]>`
      SELECT title, status, sum(games)::int AS count FROM (${gameCounts(sql)}) AS counts
      GROUP BY 1, 2 HAVING sum(games) > 0 ORDER BY 1, 2`,
  )
}

/** The newest first. `search` is the id of a game or a player, or a part of a player's name. */
export async function findGames({ db: { sql }, clock }: Games, input: unknown): Promise<Page<GameSummary>> {
  const { search: text, title, status, trouble, ...window } = parseInput(search, input)
  const { matches } = await searchGames(sql, text)
  const late = secondsAfter(clock(), -OVERDUE_AFTER_SECONDS)
  // Only a claim or a failure puts `due_at` past the deadline, and each side of that has its index.
  const overdue = sql`deadline < ${late} AND (due_at < ${late} OR due_at > deadline)`
  const troubled = sql`ARRAY(SELECT game_id FROM decisions WHERE ${trouble === 'BROKEN' ? sql`failures > 0` : overdue})`

  return keyedPage(
    window,
    (limit) => sql<(GameSummary & Keyset)[]>`
      SELECT id, title, status, visibility, seat_count AS "seatCount", seq, created_at AS "createdAt",
             finished_at AS "finishedAt", (extract(epoch FROM created_at) * 1000)::float8 AS key,
             (SELECT coalesce(max(failures), 0) FROM decisions WHERE game_id = games.id) AS failures,
             (SELECT coalesce(json_agg(json_build_object(
                       'index', index, 'deadline', deadline,
                       'standIn', user_id IS NOT NULL AND expiries >= ${EXPIRIES_BEFORE_A_STAND_IN},
                       'user', CASE WHEN user_id IS NOT NULL THEN json_build_object('id', users.id, 'name', name) END
                     ) ORDER BY index), '[]')
              FROM seats LEFT JOIN users ON users.id = user_id
              LEFT JOIN decisions ON (decisions.game_id, seat) = (seats.game_id, index)
              WHERE seats.game_id = games.id) AS seats
      FROM games
      WHERE ${matches}
        ${title === null ? sql`` : sql`AND title = ${title}`}
        ${status === null ? sql`` : sql`AND status = ${status}`}
        ${trouble === null ? sql`` : sql`AND id = ANY (${troubled})`}
        ${window.after ? sql`AND (created_at, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
      ORDER BY created_at DESC, id DESC LIMIT ${limit}`,
  )
}

export async function summaryOf(games: Games, id: string): Promise<GameSummary> {
  return required((await findGames(games, { search: id })).edges[0], 'game').node
}
