import type { ObjectRef } from '@pothos/core'
import { endGame } from '../../../features/admin/actions/end-game.js'
import { extendDeadline, handSeatToBot } from '../../../features/admin/actions/seats.js'
import { findGames, type GameSummary, type SeatSummary } from '../../../features/admin/queries/games.js'
import type { Builder, SchemaTypes } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'
import type { Enums } from '../types/enums.js'
import { REASON } from './audit.js'

export function addAdminGames(builder: Builder, { TitleId, GameStatus, Visibility }: Enums): void {
  const moment = { type: 'DateTime', nullable: true } as const

  const AdminSeat = builder.objectRef<SeatSummary>('AdminSeat').implement({
    description: 'A seat, as an admin sees it.',
    fields: (t) => ({
      index: t.exposeInt('index', { description: 'From 0.' }),
      user: t.expose('user', { type: 'User', nullable: true, description: 'Who sits here; null for a bot.' }),
      standIn: t.exposeBoolean('standIn', { description: 'Whether a bot plays for the person.' }),
      deadline: t.field({
        ...moment,
        description: 'Of the decision that it owes, if it owes one.',
        resolve: ({ deadline }) => (deadline === null ? null : new Date(deadline)),
      }),
    }),
  })

  const node = builder.objectRef<GameSummary>('AdminGame').implement({
    description: 'A game as an admin sees it: without its table, and so even if it is broken.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      title: t.expose('title', { type: TitleId, description: 'What is played.' }),
      status: t.expose('status', { type: GameStatus, description: 'How far it is.' }),
      visibility: t.expose('visibility', { type: Visibility, description: 'Who may see it.' }),
      seatCount: t.exposeInt('seatCount', { description: 'How many play, once it is full.' }),
      seats: t.expose('seats', { type: [AdminSeat], description: 'The seats that are taken.' }),
      seq: t.exposeInt('seq', { description: 'The number of its last move.' }),
      failures: t.exposeInt('failures', {
        description: 'How many times in a row a worker has failed on it.',
      }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it opened.' }),
      finishedAt: t.expose('finishedAt', { ...moment, description: 'When it ended.' }),
    }),
  })

  const GameTrouble = builder.enumType('GameTrouble', {
    description: 'Why a game may need an admin.',
    values: {
      OVERDUE: { description: 'A deadline passed over a minute ago, and its default has not been played.' },
      BROKEN: { description: 'A worker failed on it, and it has not been written to since.' },
    },
  })
  const type = connectionOf(builder, { name: 'AdminGame', node, description: 'A page of games.' })

  builder.objectField('Admin', 'games', (t) =>
    t.field({
      type,
      description: 'Games, private ones included, newest first.',
      args: {
        search: t.arg.string({ description: "The id of a game or a player, or a part of a player's name." }),
        title: t.arg({ type: TitleId, description: 'Only of this title.' }),
        status: t.arg({ type: GameStatus, description: 'Only with this status.' }),
        trouble: t.arg({ type: GameTrouble, description: 'Only those in this trouble.' }),
        ...keyedArguments(t.arg),
      },
      resolve: (_, args, { games }) => findGames(games, args),
    }),
  )
  addActions(builder, node)
}

function addActions(builder: Builder, type: ObjectRef<SchemaTypes, GameSummary>): void {
  const GAME = { required: true, description: 'The game.' } as const

  const EndGameInput = builder.inputType('EndGameInput', {
    description: 'A game to abandon.',
    fields: (t) => ({ gameId: t.id(GAME), reason: t.string(REASON) }),
  })
  const ExtendDeadlineInput = builder.inputType('ExtendDeadlineInput', {
    description: 'More time to decide.',
    fields: (t) => ({
      gameId: t.id(GAME),
      seat: t.int({ description: 'For whom; by default, for all who owe a decision.' }),
      seconds: t.int({ required: true, description: 'How much, up to 60 days.' }),
      reason: t.string(REASON),
    }),
  })
  const HandSeatToBotInput = builder.inputType('HandSeatToBotInput', {
    description: 'A seat for a stand-in.',
    fields: (t) => ({
      gameId: t.id(GAME),
      seat: t.int({ required: true, description: 'The seat.' }),
      reason: t.string(REASON),
    }),
  })

  builder.mutationFields((t) => ({
    endGame: t.field({
      type,
      description: 'For admins. Abandons a game without a ranking, however broken it is.',
      args: { input: t.arg({ type: EndGameInput, required: true, description: 'Which.' }) },
      resolve: async (_, { input }, context) => endGame(context.games, await context.caller(), input),
    }),
    extendDeadline: t.field({
      type,
      description: 'For admins. Puts a deadline off; one that has passed, from now.',
      args: {
        input: t.arg({ type: ExtendDeadlineInput, required: true, description: 'Which, and how far.' }),
      },
      resolve: async (_, { input }, context) => extendDeadline(context.games, await context.caller(), input),
    }),
    handSeatToBot: t.field({
      type,
      description: 'For admins. Lets a bot play for a person, until they move or call `carryOn`.',
      args: { input: t.arg({ type: HandSeatToBotInput, required: true, description: 'Which.' }) },
      resolve: async (_, { input }, context) => handSeatToBot(context.games, await context.caller(), input),
    }),
  }))
}
