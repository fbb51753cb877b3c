import { Draft } from '../draft.js'
import type { Game } from '../game.js'
import { playAutomaticMoves } from './autoplay.js'

/** Covers a few rounds of orders and bots. A worker makes the rest, so no request runs long. */
const MOST_MOVES_IN_A_REQUEST = 60

/** Drafts a change to a game, and the automatic moves that follow from it. */
export function advance<Result>(
  base: Game,
  now: Date,
  decide: (draft: Draft) => Result,
): { draft: Draft; result: Result } {
  const draft = new Draft(base, now)
  const result = decide(draft)
  if (!draft.changed || draft.moreDue) return { draft, result }
  try {
    playAutomaticMoves(draft, MOST_MOVES_IN_A_REQUEST)
    return { draft, result }
  } catch {
    // The person's move was sound, so it is stored alone. A worker meets the same fault, and reports it.
    const alone = new Draft(base, now)
    alone.moreDue = true
    return { draft: alone, result: decide(alone) }
  }
}
