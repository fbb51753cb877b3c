import { Refusal } from '../../../operations/refusal.js'
import { camelCase } from '../../../operations/spelling.js'
import type { Title } from '../../../rules/engine/title.js'
import { createGame } from '../../../features/lobby/create.js'
import { addSalt, joinGame } from '../../../features/lobby/join.js'
import type { Builder } from '../builder.js'
import { type OptionFields, optionsFor } from '../derive/titles.js'
import type { Enums } from './enums.js'

const SALT = 'Stirred into the dice: 1 to 64 Latin letters, digits, `_` or `-`.'

export function addLobby(builder: Builder, enums: Enums, options: OptionFields): void {
  const CreateGameInput = builder.inputType('CreateGameInput', {
    description: 'The terms of a new game.',
    fields: (t) => ({
      title: t.field({ type: enums.TitleId, required: true, description: 'What to play.' }),
      seats: t.int({ required: true, description: 'How many will play.' }),
      clock: t.field({ type: 'ClockInput', description: 'How long players may think.' }),
      bots: t.int({
        defaultValue: 0,
        description: 'Of the seats, how many are bots. They take the last ones.',
      }),
      orders: t.field({
        type: enums.OrdersPreset,
        description:
          "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`.",
      }),
      visibility: t.field({ type: enums.Visibility, description: 'Private by default.' }),
      idempotencyKey: t.string({
        description: 'Sent again with the same key, a request gives the same game.',
      }),
      ...options.common(t),
      ...options.byTitle(t),
    }),
  })

  const JoinGameInput = builder.inputType('JoinGameInput', {
    description: 'A request for a seat.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The game.' }),
      invite: t.string({ description: 'Its invite code, which a private game needs.' }),
      salt: t.string({ description: SALT }),
    }),
  })

  const AddSaltInput = builder.inputType('AddSaltInput', {
    description: "A player's share in the dice.",
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The game.' }),
      salt: t.string({ required: true, description: SALT }),
    }),
  })

  builder.mutationFields((t) => ({
    createGame: t.field({
      type: 'Game',
      description: 'Opens a game, with you in seat 0. It starts when it is full.',
      args: { input: t.arg({ type: CreateGameInput, required: true, description: 'On what terms.' }) },
      async resolve(_, { input }, context) {
        const caller = await context.caller()
        refuseForeignOptions(context.games.titles, input)
        return createGame(context.games, caller, { ...input, options: optionsFor(input.title, input) })
      },
    }),
    joinGame: t.field({
      type: 'Game',
      description: 'Takes the next seat. Joining again changes nothing.',
      args: { input: t.arg({ type: JoinGameInput, required: true, description: 'Which game.' }) },
      resolve: async (_, { input }, context) => joinGame(context.games, await context.caller(), input),
    }),
    addSalt: t.field({
      type: 'Game',
      description: 'Adds your own text to the dice: once, while the game is open.',
      args: { input: t.arg({ type: AddSaltInput, required: true, description: 'What, and to which game.' }) },
      resolve: async (_, { input }, context) => addSalt(context.games, await context.caller(), input),
    }),
  }))
}

function refuseForeignOptions(titles: readonly Title[], input: Readonly<Record<string, unknown>>): void {
  const foreign = titles.find(({ id }) => id !== input.title && input[camelCase(id)])
  if (foreign)
    throw new Refusal('INVALID_INPUT', `${camelCase(foreign.id)}: these are another title's options.`)
}
