import { evolve } from '../../rules/engine/evolve.js'
import type { CoreState } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import type { Range } from '../../infra/database/loader.js'
import type { Sql } from '../../infra/database/connect.js'
import { type Move, readLog } from './store/log.js'

export interface FoldObserver {
  afterEvent?(move: Move): void
  afterMove?(move: Move): void
}

/** Folds a range of the log into a state, in place. It holds one page at a time, and yields between pages. */
export async function foldLog(
  sql: Sql,
  title: Title,
  state: CoreState,
  range: Range,
  observer: FoldObserver = {},
): Promise<void> {
  let expected = range.first
  for await (const moves of readLog(sql, range)) {
    for (const move of moves) {
      if (move.seq !== expected) throw new Error(`move ${expected} is missing`)
      for (const event of move.events) {
        try {
          evolve(title, state, [event])
        } catch (cause) {
          throw new Error(`move ${move.seq} cannot be folded: ${(cause as Error).message}`, { cause })
        }
        observer.afterEvent?.(move)
      }
      observer.afterMove?.(move)
      expected++
    }
  }
  if (expected <= range.last) throw new Error(`move ${expected} is missing`)
}
