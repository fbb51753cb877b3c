import { LRUCache } from 'lru-cache'
import type { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import { inFlight } from '../../infra/in-flight.js'
import { type Budget, WORK } from '../../operations/budget.js'
import { flag, list, money, object, whole } from '../../operations/fields.js'
import { type LazyPage, numberedPage, type NumberedWindow } from '../../operations/paging.js'
import { copyOf } from '../../rules/engine/position.js'
import type { CoreState } from '../../rules/engine/state.js'
import { foldLog } from './fold.js'
import type { Game } from './game.js'
import { readPosition } from './positions.js'

export const netWorthPoint = object(
  'NetWorthPoint',
  'What every seat was worth as a round began, or as the game ended.',
  {
    round: whole('The round, from 1.'),
    seq: whole('The move in which it happened.'),
    final: flag("Whether this is the game's end, not a round's start."),
    netWorths: list(money('A net worth.'), 'By seat index.'),
  },
)

export type NetWorthPoint = z.output<typeof netWorthPoint>

interface History {
  /** The last move that it covers. */
  readonly seq: number
  readonly points: readonly NetWorthPoint[]
}

const MAX_CACHED_POINTS = 100_000

/** The log never changes, so a history needs only the moves made since it was last asked for. */
const known = new LRUCache<string, History>({
  max: 500,
  maxSize: MAX_CACHED_POINTS,
  sizeCalculation: ({ points }) => points.length + 1,
})
const shareHistory = inFlight<History>()

/** Points are only ever added at the end, so a point's place is its cursor. */
export async function netWorthPage(
  sql: Sql,
  game: Game,
  window: NumberedWindow,
  budget?: Budget,
): Promise<LazyPage<NetWorthPoint>> {
  const { id, seq } = game.record
  const earlier = known.get(id) ?? { seq: 0, points: [] }
  const { points } =
    earlier.seq >= seq
      ? earlier
      : await shareHistory(sql, `${id} ${seq}`, () => {
          // Outside the shared promise, so that one request's refusal does not reach another.
          budget?.spendOnFold(seq - earlier.seq)
          return extend(sql, game, earlier, budget)
        })
  return numberedPage(window, {
    total: points.findLastIndex((point) => point.seq <= seq) + 1,
    read(from, to) {
      budget?.spend((to - from + 1) * WORK.value)
      return Promise.resolve(points.slice(from - 1, to))
    },
  })
}

async function extend(
  sql: Sql,
  { record, title }: Game,
  earlier: History,
  budget?: Budget,
): Promise<History> {
  const state: CoreState =
    earlier.seq > 0
      ? copyOf((await readPosition(sql, title, record, earlier.seq)).state)
      : title.initialState(record.seatCount, record.options)
  const points = [...earlier.points]
  let { round } = state
  const mark = (seq: number, final: boolean): void => {
    const netWorths = state.players.map(({ seat }) => title.netWorth(state, seat))
    points.push({ round: state.round, seq, final, netWorths })
  }
  const range = { gameId: record.id, first: earlier.seq + 1, last: record.seq, share: budget?.share }
  await foldLog(sql, title, state, range, {
    afterEvent({ seq }) {
      if (state.round > round) mark(seq, false)
      round = state.round
    },
    afterMove({ seq }) {
      if (state.result) mark(seq, true)
    },
  })
  const history = { seq: record.seq, points }
  known.set(record.id, history)
  return history
}
