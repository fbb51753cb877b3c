import { viewGame } from '../../../features/games/read.js'
import { viewBoard, viewDecks } from '../../../features/games/views/components.js'
import type { Builder } from '../builder.js'
import { tagged } from '../derive/titles.js'
import type { Enums } from './enums.js'

export function addGames(builder: Builder, { GameStatus, Visibility }: Enums): void {
  builder.objectType('Fairness', {
    description: 'What it takes to check the dice.',
    fields: (t) => ({
      commitment: t.exposeString('commitment', { description: 'The SHA-256 of the seed, in hex.' }),
      salts: t.exposeStringList('salts', {
        description: 'What players added after the commitment, in order.',
      }),
      seed: t.exposeString('seed', { nullable: true, description: 'In hex; null until the game is over.' }),
    }),
  })

  const moment = { type: 'DateTime', nullable: true } as const

  builder.objectType('Game', {
    description: 'A game, as the reader may see it.',
    fields: (t) => ({
      id: t.id({ description: 'It never changes.', resolve: ({ facts }) => facts.id }),
      title: t.expose('title', { type: 'Title', description: 'What is played.' }),
      status: t.field({
        type: GameStatus,
        description: 'How far it is.',
        resolve: ({ facts }) => facts.status,
      }),
      visibility: t.field({
        type: Visibility,
        description: 'Who may see it.',
        resolve: ({ facts }) => facts.visibility,
      }),
      invite: t.exposeString('invite', {
        nullable: true,
        description: 'Its invite code, shown to its players, unless their token can only read.',
      }),
      options: t.field({
        type: 'GameOptions',
        description: 'What its creator chose.',
        resolve: ({ title, options }) => tagged(title.options, options),
      }),
      clock: t.field({
        type: 'Clock',
        description: 'How long players may think.',
        resolve: ({ facts }) => facts.clock,
      }),
      seatCount: t.int({
        description: 'How many play, once it is full.',
        resolve: ({ facts }) => facts.seatCount,
      }),
      bots: t.int({ description: 'How many seats are kept for bots.', resolve: ({ facts }) => facts.bots }),
      mySeat: t.exposeInt('seat', {
        nullable: true,
        description: "The reader's seat; null for a spectator.",
      }),
      decisions: t.expose('decisions', { type: ['Decision'], description: 'All that are open.' }),
      fairness: t.expose('fairness', { type: 'Fairness', description: 'What it takes to check the dice.' }),
      board: t.field({
        type: ['Cell'],
        description: 'Its cells.',
        resolve: ({ localiser }) => viewBoard(localiser),
      }),
      decks: t.field({
        type: ['Deck'],
        description: 'Its decks.',
        resolve: ({ localiser }) => viewDecks(localiser),
      }),
      createdAt: t.field({
        type: 'DateTime',
        description: 'When it opened.',
        resolve: ({ facts }) => facts.createdAt,
      }),
      startedAt: t.field({
        ...moment,
        description: 'When it filled.',
        resolve: ({ facts }) => facts.startedAt,
      }),
      finishedAt: t.field({
        ...moment,
        description: 'When it ended.',
        resolve: ({ facts }) => facts.finishedAt,
      }),
    }),
  })

  builder.queryField('game', (t) =>
    t.field({
      type: 'Game',
      nullable: true,
      description: 'A game. A private one is NOT_FOUND to all but its players.',
      args: { id: t.arg.id({ required: true, description: 'Which.' }) },
      resolve: async (_, { id }, context) => viewGame(context.games, await context.caller(), id),
    }),
  )
}
