import { WORK } from '../../operations/budget.js'
import { object, type Shown, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPaging, type Keyset } from '../../operations/paging.js'
import { required } from '../../rules/engine/state.js'
import { userInPath } from '../accounts/users.js'
import { gamePage, pageOfGames } from '../games/game-page.js'

/** Punctuality is read from the log, so that a move writes no counter. These bound the read. */
const MAX_GAMES = 20
const MAX_MOVES = 10_000

const punctualityShape = object(
  'Punctuality',
  `How a player kept time in their last ${MAX_GAMES} games with other people, running ones included.`,
  {
    inTime: whole('How many decisions they answered by hand.'),
    missed: whole('How many deadlines they missed. An offer that they let lapse is not one.'),
  },
)

export const punctuality = defineOperation({
  description: 'Tells how often a user moves in time.',
  scope: 'NONE',
  route: 'GET /users/{userId}/punctuality',
  parent: userInPath,
  output: punctualityShape,
  async run({ db: { sql }, caller }, _input, user) {
    caller.budget?.spend(WORK.punctuality)
    // One missed deadline may lead to several default moves, which are all made at one moment.
    const [counts] = await sql<Shown<typeof punctualityShape>[]>`
      WITH recent AS (
        SELECT games.id, index, seq, sum(seq) OVER (ORDER BY started_at DESC, games.id) AS total
        FROM seats JOIN games ON games.id = game_id JOIN users ON users.id = user_id
        WHERE user_id = ${user.id} AND deleted_at IS NULL AND seq > 0 AND seat_count - bots > 1 AND NOT handed_over
        ORDER BY started_at DESC, games.id LIMIT ${MAX_GAMES}
      )
      SELECT count(*) FILTER (WHERE source = 'PLAYER')::int AS "inTime",
        count(DISTINCT (id, at)) FILTER (WHERE source = 'TIMEOUT' AND action ->> 'kind' <> 'refuse')::int AS missed
      FROM recent, LATERAL (
        SELECT source, at, action FROM moves
        WHERE game_id = recent.id AND seq > recent.total - ${MAX_MOVES}::int AND seat = index AND answers IS NOT NULL
        OFFSET 0
      ) AS own`
    return required(counts, 'counts')
  },
})

export const finishedGames = defineOperation({
  description: "Lists a user's finished public games, latest first.",
  scope: 'NONE',
  route: 'GET /users/{userId}/finished-games',
  parent: userInPath,
  input: keyedPaging,
  output: gamePage,
  run(call, window, user) {
    const { sql } = call.db
    return pageOfGames(
      call,
      window,
      ({ after, limit }) => sql<Keyset[]>`
        SELECT games.id, (extract(epoch FROM finished_at) * 1000)::float8 AS key
        FROM seats JOIN games ON games.id = game_id JOIN users ON users.id = user_id
        WHERE user_id = ${user.id} AND deleted_at IS NULL AND status = 'FINISHED' AND visibility = 'PUBLIC'
          AND ${after ? sql`(finished_at, games.id) < (${new Date(after.key)}, ${after.id})` : sql`true`}
        ORDER BY finished_at DESC, games.id DESC LIMIT ${limit}`,
    )
  },
})
