import { z } from 'zod'
import { secondsAfter } from '../../../infra/clock.js'
import { byIndex } from '../../../infra/database/by-index.js'
import { dateTime, enumOf, flag, list, object, type Shown, whole } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, type Page, pageOf } from '../../../operations/paging.js'
import type { Services } from '../../../operations/services.js'
import { required } from '../../../rules/engine/state.js'
import { USER_AS_JSON, userShape } from '../../accounts/users.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { gameSummaryShape } from '../../games/views/game.js'
import { seatShape } from '../../games/views/moment.js'
import { gameStatus } from '../../games/views/terms.js'
import { titleId, titleInput, withTitleId } from '../../games/views/title.js'
import { admin } from '../dashboard.js'
import { gameCounts } from '../aggregates/game-counts.js'
import { searchGames, searchText } from './search.js'

/** A worker needs a moment to get to a deadline. */
const OVERDUE_AFTER_SECONDS = 60

const adminSeat = object('AdminSeat', 'A seat, as an admin sees it.', {
  index: whole('From 0.'),
  user: userShape.describe('Who sits here; null for a bot.').nullable(),
  standIn: seatShape.shape.standIn,
  deadline: dateTime('Of the decision that it owes, if it owes one.').nullable(),
})

/** It is read from rows, so it holds no secret and needs no engine. */
export const adminGame = object(
  'AdminGame',
  'A game as an admin sees it: without its table, and so even if it is broken.',
  {
    ...gameSummaryShape.pick({
      id: true,
      status: true,
      visibility: true,
      seatCount: true,
      seq: true,
      createdAt: true,
      finishedAt: true,
    }).shape,
    title: titleId,
    seats: list(adminSeat, 'The seats that are taken.'),
    overdue: flag('Whether a deadline passed over a minute ago, and its default has not been played.'),
    failures: whole('How many times in a row a worker has failed on it.'),
  },
)

export type GameSummary = z.input<typeof adminGame>

const gameCount = object('GameCount', 'How many games of a title have a status.', {
  title: titleId,
  status: gameStatus,
  count: whole('How many.'),
})

const gameTrouble = enumOf('GameTrouble', 'Why a game may need an admin.', {
  OVERDUE: 'A deadline passed over a minute ago, and its default has not been played.',
  BROKEN: 'A worker failed on it, and it has not been written to since.',
})

const filter = z.object({
  search: searchText.describe("The id of a game or a player, or a part of a player's name."),
  title: orElse(titleInput, null).describe('Only of this title.'),
  status: orElse(gameStatus, null).describe('Only with this status.'),
  trouble: orElse(gameTrouble, null).describe('Only those in this trouble.'),
  ...keyedPaging,
})

export const games = defineOperation({
  description: 'Games, private ones included, newest first.',
  scope: 'NONE',
  parent: admin,
  input: filter.shape,
  output: pageOf('AdminGame', 'A page of games.', adminGame),
  run: findGames,
})

export const countGames = defineOperation({
  description: 'All games, by title and status.',
  scope: 'NONE',
  parent: admin,
  graphql: { name: 'gameCounts' },
  output: z.array(gameCount),
  async run({ db: { sql } }) {
    const rows = await byIndex(
      sql,
      (tx) => tx<Shown<typeof gameCount>[]>`
      SELECT title, status, sum(games)::int AS count FROM (${gameCounts(sql)}) AS counts
      GROUP BY 1, 2 HAVING sum(games) > 0 ORDER BY 1, 2`,
    )
    return rows.map(withTitleId)
  },
})

async function findGames(
  { db: { sql }, clock }: Pick<Services, 'db' | 'clock'>,
  { search: text, title, status, trouble, ...window }: z.output<typeof filter>,
): Promise<Page<GameSummary>> {
  const { matches } = await searchGames(sql, text)
  const late = secondsAfter(clock(), -OVERDUE_AFTER_SECONDS)
  // Only a claim or a failure puts `due_at` past the deadline, and each side of that has its index.
  const overdue = sql`deadline < ${late} AND (due_at < ${late} OR due_at > deadline)`
  const troubled = sql`ARRAY(SELECT game_id FROM decisions WHERE ${trouble === 'BROKEN' ? sql`failures > 0` : overdue})`

  return keyedPage(window, async (limit) =>
    (
      await sql<(GameSummary & Keyset)[]>`
      SELECT id, title, status, visibility, seat_count AS "seatCount", seq, created_at AS "createdAt",
             finished_at AS "finishedAt", (extract(epoch FROM created_at) * 1000)::float8 AS key,
             (SELECT coalesce(max(failures), 0) FROM decisions WHERE game_id = games.id) AS failures,
             EXISTS (SELECT FROM decisions WHERE game_id = games.id AND ${overdue} OFFSET 0) AS overdue,
             (SELECT coalesce(json_agg(json_build_object(
                       'index', index, 'deadline', deadline,
                       'standIn', user_id IS NOT NULL AND expiries >= ${EXPIRIES_BEFORE_A_STAND_IN},
                       'user', CASE WHEN user_id IS NOT NULL THEN ${sql.unsafe(USER_AS_JSON)} END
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
      ORDER BY created_at DESC, id DESC LIMIT ${limit}`
    ).map((row) => ({
      ...withTitleId(row),
      // Inside JSON, a moment arrives as text.
      seats: row.seats.map((seat) => ({ ...seat, deadline: seat.deadline && new Date(seat.deadline) })),
    })),
  )
}

export async function summaryOf(games: Games, id: string): Promise<GameSummary> {
  return required((await findGames(games, filter.parse({ search: id }))).edges[0], 'game').node
}
