import { type Decision, safeDefault } from '../../../rules/engine/decision.js'
import type { Draft } from '../draft.js'
import { deadlineOf, seatAt } from '../game.js'

/** Bounds one commit. Whatever is left stays overdue, and is taken up next. */
const MAX_DEFAULTS_AT_ONCE = 100

/** Plays the safe default for every decision whose time is up. */
export function expireDecisions(draft: Draft): void {
  // A question that goes on after its default has still expired only once.
  const counted = new Set<number>()
  for (let played = 0; played < MAX_DEFAULTS_AT_ONCE; played++) {
    const decision = firstOverdue(draft)
    if (!decision) return
    const { seat, offer } = decision
    if (!offer && !counted.has(seat)) {
      counted.add(seat)
      draft.updateSeat(seat, { expiries: seatAt(draft.record, seat).expiries + 1 })
    }
    draft.play(decision, safeDefault(decision), 'TIMEOUT')
  }
}

export function firstOverdue({ match, record, now }: Draft): Decision | undefined {
  return match?.decisions.find((decision) => {
    const deadline = deadlineOf(record, decision)
    return deadline !== undefined && deadline.at <= now
  })
}
