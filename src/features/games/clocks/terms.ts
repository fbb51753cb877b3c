import { z } from 'zod'
import { DAY, HOUR } from '../../../infra/clock.js'
import { flag, object, whole } from '../../../operations/fields.js'
import { defineInputFault } from '../../../operations/input-faults.js'
import { orElse } from '../../../operations/input.js'
import type { ClockTerms } from '../store/game-record.js'

const DEFAULT_DECISION_SECONDS = 48 * HOUR
const MAX_DECISION_SECONDS = 14 * DAY
const MAX_BANK_SECONDS = 60 * DAY
/** Players on a shorter clock are at the table together, and a vacation would only freeze their game. */
const MIN_SECONDS_FOR_VACATIONS = HOUR

const BANK_ABOVE_CAP = defineInputFault('BANK_ABOVE_CAP', {
  en: 'must not begin above its cap',
  ru: 'не может начинаться с запаса выше предела',
})

const TWO_CLOCKS = defineInputFault('TWO_CLOCKS', {
  en: 'takes decisionSeconds or a bank, not both',
  ru: 'задаёт либо время на решение, либо банк времени, но не то и другое',
})

export const clockShape = object('Clock', 'How long players may think.', {
  decisionSeconds: whole(
    'The time for each decision, after which its safe default is played; null with a bank.',
  ).nullable(),
  bank: object('TimeBank', 'Time that a player spends on all their decisions.', {
    initialSeconds: whole('What each player starts with.'),
    incrementSeconds: whole('What each of their turns adds.'),
    capSeconds: whole('The most that they can save up.'),
  }).nullable(),
  vacations: flag("Whether a player's vacation stops their clock."),
})

const seconds = (max: number): z.ZodInt => z.int().min(1).max(max)

const bank = object(
  'TimeBank',
  'Time that a player spends on all their decisions. `{}` gives the usual bank.',
  {
    initialSeconds: orElse(seconds(MAX_BANK_SECONDS), 72 * HOUR).describe(
      'What each player starts with; 72 hours by default.',
    ),
    incrementSeconds: orElse(seconds(MAX_DECISION_SECONDS), 12 * HOUR).describe(
      'What each of their turns adds; 12 hours by default.',
    ),
    capSeconds: orElse(seconds(MAX_BANK_SECONDS), 120 * HOUR).describe(
      'The most that they can save up, up to 60 days; 120 hours by default.',
    ),
  },
).refine(({ initialSeconds, capSeconds }) => initialSeconds <= capSeconds, BANK_ABOVE_CAP)

export const DEFAULT_CLOCK: ClockTerms = {
  decisionSeconds: DEFAULT_DECISION_SECONDS,
  bank: null,
  vacations: true,
}

export const clockInput = object(
  'Clock',
  'How long players may think: a time for each decision, or a bank.',
  {
    decisionSeconds: orElse(seconds(MAX_DECISION_SECONDS), null).describe(
      'From 1 second to 14 days; 48 hours by default.',
    ),
    bank: orElse(bank, null).describe('A bank, in place of a time for each decision.'),
    vacations: orElse(z.boolean(), true).describe(
      "Whether a player's vacation stops their clock; true by default. It never stops a clock of under an hour.",
    ),
  },
)
  .refine((clock) => !(clock.decisionSeconds && clock.bank), TWO_CLOCKS)
  .transform(({ decisionSeconds, bank, vacations }): ClockTerms => {
    const clock: ClockTerms = bank
      ? { decisionSeconds: null, bank, vacations }
      : { decisionSeconds: decisionSeconds ?? DEFAULT_DECISION_SECONDS, bank: null, vacations }
    return { ...clock, vacations: stopsForVacations(clock) }
  })

/** A game that an earlier release created may have `vacations` set on a clock of any length. */
export function stopsForVacations(clock: ClockTerms): boolean {
  return clock.vacations && fullTime(clock) >= MIN_SECONDS_FOR_VACATIONS
}

/** The time that a player with a fresh clock has for a decision. */
export function fullTime(clock: ClockTerms): number {
  return clock.bank ? clock.bank.initialSeconds : clock.decisionSeconds
}
