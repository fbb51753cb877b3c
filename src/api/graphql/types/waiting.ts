import type { InputObjectRef } from '@pothos/core'
import { declineInvitation, invitePlayer } from '../../../features/lobby/invitations.js'
import { rematch } from '../../../features/lobby/rematch.js'
import { cancelGame, leaveGame, startGame } from '../../../features/lobby/waiting.js'
import { unreachableSeats } from '../../../features/notifications/reach.js'
import type { Builder, SchemaTypes } from '../builder.js'

/** What is done to a game before it starts, and the rematch after it. */
export function addWaiting(builder: Builder): void {
  const InvitePlayerInput = builder.inputType('InvitePlayerInput', {
    description: 'An invitation by name.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'An open game in which you have a seat.' }),
      name: t.string({ required: true, description: "The user's name, in any case." }),
    }),
  })

  builder.mutationField('invitePlayer', (t) =>
    t.field({
      type: 'Game',
      description: 'Lets a user see an open game and join it without its code, and tells them so.',
      args: { input: t.arg({ type: InvitePlayerInput, required: true, description: 'Whom, and where.' }) },
      resolve: async (_, { input }, context) => invitePlayer(context.games, await context.caller(), input),
    }),
  )

  for (const [name, useCase, description] of [
    ['StartGame', startGame, 'Starts an open game that you host, with bots in the empty seats.'],
    ['CancelGame', cancelGame, 'Calls off an open game that you host.'],
    [
      'Rematch',
      rematch,
      'Opens the one rematch of a game that is over and invites its players, or joins it.',
    ],
  ] as const) {
    const type = gameInput(builder, name)
    builder.mutationField(fieldName(name), (t) =>
      t.field({
        type: 'Game',
        description,
        args: { input: t.arg({ type, required: true, description: 'Which game.' }) },
        resolve: async (_, { input }, context) => useCase(context.games, await context.caller(), input),
      }),
    )
  }

  // After these the caller may no longer see the game.
  for (const [name, useCase, description] of [
    [
      'LeaveGame',
      leaveGame,
      'Gives up your seat in an open game. The last to leave cancels it. Always true.',
    ],
    ['DeclineInvitation', declineInvitation, 'Turns down an invitation. Always true.'],
  ] as const) {
    const type = gameInput(builder, name)
    builder.mutationField(fieldName(name), (t) =>
      t.boolean({
        description,
        args: { input: t.arg({ type, required: true, description: 'Which game.' }) },
        resolve: async (_, { input }, context) =>
          useCase(context.games, await context.caller(), input).then(() => true),
      }),
    )
  }

  builder.objectFields('Game', (t) => ({
    invitees: t.expose('invitees', {
      type: ['User'],
      description: 'Who is invited by name and has not answered. Empty for a spectator, and after the start.',
    }),
    unreachableSeats: t.intList({
      description:
        'The people whom nothing would tell of their turn. Empty for a spectator, and after the end.',
      resolve: (game, _, { courier }) => unreachableSeats(courier, game),
    }),
    expiresAt: t.expose('expiresAt', {
      type: 'DateTime',
      nullable: true,
      description: 'When it is called off unless it has started; null once it is not open.',
    }),
    rematchId: t.id({
      nullable: true,
      description: 'Its rematch, once a player has asked for one.',
      resolve: ({ facts }) => facts.rematchId,
    }),
    rematchOf: t.id({
      nullable: true,
      description: 'The game whose rematch it is.',
      resolve: ({ facts }) => facts.rematchOf,
    }),
    awaitsMe: t.boolean({
      description: 'Whether play waits for the reader.',
      resolve: ({ question }) => question !== null,
    }),
    myDeadline: t.expose('deadline', {
      type: 'DateTime',
      nullable: true,
      description: 'By when the reader must answer, if play waits for them.',
    }),
  }))
}

function fieldName(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1)
}

function gameInput(builder: Builder, name: string): InputObjectRef<SchemaTypes, { gameId: string }> {
  return builder.inputType(`${name}Input`, {
    description: `What \`${fieldName(name)}\` is for.`,
    fields: (t) => ({ gameId: t.id({ required: true, description: 'The game.' }) }),
  })
}
