import { type Decision, safeDefault } from '../engine/decision.js'
import type { Draft } from './draft.js'
import { deadlineOf } from './game.js'
import type { Games } from './games.js'

/** Bounds one commit. Whatever is left stays overdue, and is taken up next. */
const MOST_DEFAULTS_AT_ONCE = 100

/** Plays the safe default for every decision whose time is up. With none, it does nothing. */
export async function expireDecisions(games: Games, gameId: string): Promise<void> {
  await games.change(gameId, (draft) => {
    for (let played = 0; played < MOST_DEFAULTS_AT_ONCE; played++) {
      const decision = firstOverdue(draft)
      if (!decision) return
      draft.play(decision, safeDefault(decision), 'TIMEOUT')
    }
  })
}

function firstOverdue({ match, record, now }: Draft): Decision | undefined {
  return match?.decisions.find((decision) => {
    const deadline = deadlineOf(record, decision)
    return deadline !== undefined && deadline.at <= now
  })
}
