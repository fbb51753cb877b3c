import type { Feature } from '../../../operations/feature.js'
import { Draft } from '../draft.js'
import type { Game } from '../game.js'
import { LONG_RUN } from './allowances.js'
import { playAutomaticMoves } from './autoplay.js'

/** Drafts a change to a game, and as many of the automatic moves that follow from it as `bound` allows. */
export function advance<Result>(
  base: Game,
  now: Date,
  features: readonly Feature[],
  decide: (draft: Draft) => Result,
  bound: (draft: Draft) => number = () => LONG_RUN,
): { draft: Draft; result: Result } {
  const draft = new Draft(base, now, features)
  const result = decide(draft)
  if (draft.repaired) draft.consultFeatures()
  if (!draft.changed || draft.isHeld || draft.repaired) return { draft, result }
  try {
    playAutomaticMoves(draft, bound(draft))
    return { draft, result }
  } catch {
    // A bot threw, but the person's move was legal, so store it alone. A worker will hit the same error and log it.
    const alone = new Draft(base, now)
    alone.faulty = true
    return { draft: alone, result: decide(alone) }
  }
}
