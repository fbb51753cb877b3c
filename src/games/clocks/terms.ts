import { z } from 'zod'
import { DAY, HOUR } from '../../common/clock.js'
import { orElse } from '../../common/input.js'
import type { ClockTerms } from '../../store/game-record.js'

const USUAL_DECISION = 48 * HOUR
const LONGEST_DECISION = 14 * DAY
const LARGEST_BANK = 60 * DAY

const bank = z
  .object({
    initialSeconds: orElse(z.int().min(1).max(LARGEST_BANK), 72 * HOUR),
    incrementSeconds: orElse(z.int().min(1).max(LONGEST_DECISION), 12 * HOUR),
    capSeconds: orElse(z.int().min(1).max(LARGEST_BANK), 120 * HOUR),
  })
  .refine(({ initialSeconds, capSeconds }) => initialSeconds <= capSeconds, 'must not begin above its cap')

export const DEFAULT_CLOCK: ClockTerms = { decisionSeconds: USUAL_DECISION, bank: null, vacations: true }

/** A time for each decision, or else a bank of time. */
export const clockTerms = z
  .object({
    decisionSeconds: orElse(z.int().min(1).max(LONGEST_DECISION), null),
    bank: orElse(bank, null),
    vacations: orElse(z.boolean(), true),
  })
  .refine((clock) => !(clock.decisionSeconds && clock.bank), 'takes decisionSeconds or a bank, not both')
  .transform(({ decisionSeconds, bank, vacations }): ClockTerms => {
    if (bank) return { decisionSeconds: null, bank, vacations }
    return { decisionSeconds: decisionSeconds ?? USUAL_DECISION, bank: null, vacations }
  })

/** The time that a player with a fresh clock has for a decision. */
export function fullTime(clock: ClockTerms): number {
  return clock.bank ? clock.bank.initialSeconds : clock.decisionSeconds
}
