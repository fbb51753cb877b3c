import { LRUCache } from 'lru-cache'
import { numberedPage, type NumberedWindow, type Page } from '../common/paging.js'
import { evolve } from '../engine/evolve.js'
import type { CoreState, Money } from '../engine/state.js'
import type { Sql } from '../store/connect.js'
import { readMoves } from '../store/log.js'
import type { Game } from './game.js'
import { readPosition } from './positions.js'

/** What every seat was worth as a round began, or as the game ended. */
export interface NetWorthPoint {
  readonly round: number
  readonly seq: number
  readonly final: boolean
  readonly netWorths: readonly Money[]
}

/** The log never changes, so a history needs only the moves made since it was last asked for. */
const known = new LRUCache<string, { seq: number; points: readonly NetWorthPoint[] }>({ max: 500 })

/** Points are only ever added at the end, so a point's place is its cursor. */
export async function netWorthHistory(
  sql: Sql,
  game: Game,
  window: NumberedWindow,
): Promise<Page<NetWorthPoint>> {
  const points = await allPoints(sql, game)
  return numberedPage(window, {
    total: points.length,
    read: (from, to) => Promise.resolve(points.slice(from - 1, to)),
    numberOf: (point) => points.indexOf(point) + 1,
  })
}

async function allPoints(sql: Sql, { record, title }: Game): Promise<readonly NetWorthPoint[]> {
  const earlier = known.get(record.id) ?? { seq: 0, points: [] }
  if (earlier.seq >= record.seq) return earlier.points.filter(({ seq }) => seq <= record.seq)

  const [moves, position] = await Promise.all([
    readMoves(sql, record.id, earlier.seq + 1, record.seq),
    earlier.seq > 0 ? readPosition(sql, title, record, earlier.seq) : null,
  ])
  const state: CoreState = position?.state ?? title.initialState(record.seatCount, record.options)
  const points = [...earlier.points]
  const mark = (seq: number, final: boolean): void => {
    const netWorths = state.players.map(({ seat }) => title.netWorth(state, seat))
    points.push({ round: state.round, seq, final, netWorths })
  }
  for (const { seq, events } of moves) {
    for (const event of events) {
      const { round } = state
      evolve(title, state, [event])
      if (state.round > round) mark(seq, false)
    }
    if (state.result) mark(seq, true)
  }
  known.set(record.id, { seq: record.seq, points })
  return points
}
