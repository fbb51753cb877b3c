import { z } from 'zod'
import { DAY, latest, secondsAfter } from '../../../infra/clock.js'
import { whole } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Seat } from '../../../rules/engine/state.js'
import type { Draft } from '../draft.js'
import type { Deadline } from '../store/game-record.js'

const MAX_EXTENSION_SECONDS = 60 * DAY

const noSuchDeadline = defineRefusal('ILLEGAL_ACTION', 'NO_SUCH_DEADLINE', {
  en: 'There is no such open deadline.',
  ru: 'Такого открытого срока нет.',
})

export const extensionInput = {
  seat: orElse(z.int(), null).describe('For whom; by default, for all who owe a decision.'),
  seconds: whole('How much, up to 60 days.').min(1).max(MAX_EXTENSION_SECONDS),
}

/** Puts off one seat's deadline, or all of them. One that has passed is put off from now. */
export function extendDeadlines(draft: Draft, seat: Seat | null, seconds: number): void {
  const { deadlines } = draft.record
  const isChosen = (deadline: Deadline): boolean => seat === null || deadline.seat === seat
  if (!deadlines.some(isChosen)) throw noSuchDeadline()
  const extended = (deadline: Deadline): Deadline => ({
    ...deadline,
    seconds: deadline.seconds + seconds,
    at: secondsAfter(latest(deadline.at, draft.now), seconds),
  })
  draft.update({ deadlines: deadlines.map((each) => (isChosen(each) ? extended(each) : each)) })
}
