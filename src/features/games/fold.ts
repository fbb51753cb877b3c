import type { Sql } from '../../infra/database/connect.js'
import type { CoreState } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { foldMove, type FoldObserver } from '../../rules/replay/fold.js'
import { type LogRange, type Move, readLog } from './store/log.js'

/** Folds a range of the log into a state, in place. It holds one page at a time, and yields between pages. */
export async function foldLog(
  sql: Sql,
  title: Title,
  state: CoreState,
  range: LogRange,
  observer: FoldObserver<Move> = {},
): Promise<void> {
  let expected = range.first
  for await (const moves of readLog(sql, range)) {
    for (const move of moves) {
      if (move.seq !== expected) throw new Error(`move ${expected} is missing`)
      foldMove(title, state, move, observer)
      expected++
    }
  }
  if (expected <= range.last) throw new Error(`move ${expected} is missing`)
}
