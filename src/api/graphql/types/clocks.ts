import type { TimeBank } from '../../../features/games/store/game-record.js'
import type { Builder } from '../builder.js'

const DECISION = 'The time for each decision, after which its safe default is played'
const INITIAL = 'What each player starts with'
const INCREMENT = 'What each of their turns adds'
const CAP = 'The most that they can save up'
const VACATIONS = "Whether a player's vacation stops their clock"

export function addClocks(builder: Builder): void {
  const TimeBank = builder.objectRef<TimeBank>('TimeBank').implement({
    description: 'Time that a player spends on all their decisions.',
    fields: (t) => ({
      initialSeconds: t.exposeInt('initialSeconds', { description: `${INITIAL}.` }),
      incrementSeconds: t.exposeInt('incrementSeconds', { description: `${INCREMENT}.` }),
      capSeconds: t.exposeInt('capSeconds', { description: `${CAP}.` }),
    }),
  })

  builder.objectType('Clock', {
    description: 'How long players may think.',
    fields: (t) => ({
      decisionSeconds: t.exposeInt('decisionSeconds', {
        nullable: true,
        description: `${DECISION}; null with a bank.`,
      }),
      bank: t.expose('bank', {
        type: TimeBank,
        nullable: true,
        description: 'The bank, on a clock that has one.',
      }),
      vacations: t.exposeBoolean('vacations', { description: `${VACATIONS}.` }),
    }),
  })

  const TimeBankInput = builder.inputType('TimeBankInput', {
    description: 'Time that a player spends on all their decisions. `{}` gives the usual bank.',
    fields: (t) => ({
      initialSeconds: t.int({ description: `${INITIAL}; 72 hours by default.` }),
      incrementSeconds: t.int({ description: `${INCREMENT}; 12 hours by default.` }),
      capSeconds: t.int({ description: `${CAP}, up to 60 days; 120 hours by default.` }),
    }),
  })

  builder.inputType('ClockInput', {
    description: 'How long players may think: a time for each decision, or a bank.',
    fields: (t) => ({
      decisionSeconds: t.int({ description: `${DECISION}: from 1 second to 14 days; 48 hours by default.` }),
      bank: t.field({ type: TimeBankInput, description: 'A bank, in place of a time for each decision.' }),
      vacations: t.boolean({ description: `${VACATIONS}; true by default.` }),
    }),
  })
}
