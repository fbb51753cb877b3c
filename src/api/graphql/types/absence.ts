import { pauseGame, resumeGame } from '../../../features/games/clocks/pause.js'
import {
  endVacation,
  startVacation,
  type Vacation,
  viewVacation,
} from '../../../features/games/clocks/vacation.js'
import type { Builder } from '../builder.js'

/** The two ways of stopping clocks. */
export function addAbsence(builder: Builder): void {
  addPauses(builder)
  addVacations(builder)
}

function addPauses(builder: Builder): void {
  builder.objectField('Game', 'pausedUntil', (t) =>
    t.expose('pausedUntil', {
      type: 'DateTime',
      nullable: true,
      description: 'When its pause ends; null if it is not paused.',
    }),
  )

  const PauseGameInput = builder.inputType('PauseGameInput', {
    description: 'Consent to a pause.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The game.' }),
      days: t.int({ description: 'For how long at most: from 1 to 30, which is the default.' }),
    }),
  })

  const ResumeGameInput = builder.inputType('ResumeGameInput', {
    description: 'A game to go on with.',
    fields: (t) => ({ gameId: t.id({ required: true, description: 'The game.' }) }),
  })

  builder.mutationFields((t) => ({
    pauseGame: t.field({
      type: 'Game',
      description:
        'Asks for a pause, or agrees to one. Once everyone has, all clocks stop; moves can still be made.',
      args: {
        input: t.arg({ type: PauseGameInput, required: true, description: 'Which game, and for how long.' }),
      },
      resolve: async (_, { input }, context) => pauseGame(context.games, await context.caller(), input),
    }),
    resumeGame: t.field({
      type: 'Game',
      description: 'Ends a pause, or turns down the request for one. Any one player can.',
      args: { input: t.arg({ type: ResumeGameInput, required: true, description: 'Which game.' }) },
      resolve: async (_, { input }, context) => resumeGame(context.games, await context.caller(), input),
    }),
  }))
}

function addVacations(builder: Builder): void {
  const Vacation = builder.objectRef<Vacation>('Vacation').implement({
    description: 'Time away, which stops your clocks in every game that allows it.',
    fields: (t) => ({
      until: t.expose('until', {
        type: 'DateTime',
        nullable: true,
        description: 'When it ends; null if you are not away.',
      }),
      daysLeft: t.exposeInt('daysLeft', { description: "What is left of this calendar year's 30 days." }),
    }),
  })

  const StartVacationInput = builder.inputType('StartVacationInput', {
    description: 'A vacation that begins now.',
    fields: (t) => ({ days: t.int({ required: true, description: 'How long it lasts.' }) }),
  })

  builder.queryField('myVacation', (t) =>
    t.field({
      type: Vacation,
      description: 'Your vacation and allowance.',
      resolve: async (_, __, context) => viewVacation(context.games, await context.caller()),
    }),
  )

  builder.mutationFields((t) => ({
    startVacation: t.field({
      type: Vacation,
      description: 'Goes on vacation now. Your standing orders go on.',
      args: { input: t.arg({ type: StartVacationInput, required: true, description: 'For how long.' }) },
      resolve: async (_, { input }, context) => startVacation(context.games, await context.caller(), input),
    }),
    endVacation: t.field({
      type: Vacation,
      description: 'Comes back early. Days that have not begun are given back.',
      resolve: async (_, __, context) => endVacation(context.games, await context.caller()),
    }),
  }))
}
