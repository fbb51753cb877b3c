import { z } from 'zod'
import { DAY, HOUR } from '../../../infra/clock.js'
import { orElse } from '../../../operations/input.js'
import type { ClockTerms } from '../store/game-record.js'

const DEFAULT_DECISION_SECONDS = 48 * HOUR
const MAX_DECISION_SECONDS = 14 * DAY
const MAX_BANK_SECONDS = 60 * DAY

const bank = z
  .object({
    initialSeconds: orElse(z.int().min(1).max(MAX_BANK_SECONDS), 72 * HOUR),
    incrementSeconds: orElse(z.int().min(1).max(MAX_DECISION_SECONDS), 12 * HOUR),
    capSeconds: orElse(z.int().min(1).max(MAX_BANK_SECONDS), 120 * HOUR),
  })
  .refine(({ initialSeconds, capSeconds }) => initialSeconds <= capSeconds, 'must not begin above its cap')

export const DEFAULT_CLOCK: ClockTerms = {
  decisionSeconds: DEFAULT_DECISION_SECONDS,
  bank: null,
  vacations: true,
}

/** A time for each decision, or else a bank of time. */
export const clockTerms = z
  .object({
    decisionSeconds: orElse(z.int().min(1).max(MAX_DECISION_SECONDS), null),
    bank: orElse(bank, null),
    vacations: orElse(z.boolean(), true),
  })
  .refine((clock) => !(clock.decisionSeconds && clock.bank), 'takes decisionSeconds or a bank, not both')
  .transform(({ decisionSeconds, bank, vacations }): ClockTerms => {
    if (bank) return { decisionSeconds: null, bank, vacations }
    return { decisionSeconds: decisionSeconds ?? DEFAULT_DECISION_SECONDS, bank: null, vacations }
  })

/** The time that a player with a fresh clock has for a decision. */
export function fullTime(clock: ClockTerms): number {
  return clock.bank ? clock.bank.initialSeconds : clock.decisionSeconds
}
