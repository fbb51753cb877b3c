import { readInvitation } from '../../../features/lobby/join.js'
import type { Builder } from '../builder.js'
import { tagged } from '../derive/titles.js'
import type { Enums } from './enums.js'

export function addInvitation(builder: Builder, { GameStatus }: Enums): void {
  builder.objectType('Invitation', {
    description: 'What an invite code shows of its game.',
    fields: (t) => ({
      gameId: t.exposeID('gameId', { description: 'For `joinGame`.' }),
      title: t.expose('title', { type: 'Title', description: 'What is played.' }),
      status: t.expose('status', { type: GameStatus, description: 'Only an open game can be joined.' }),
      options: t.field({
        type: 'GameOptions',
        description: 'What its creator chose.',
        resolve: ({ title, options }) => tagged(title.options, options),
      }),
      clock: t.expose('clock', { type: 'Clock', description: 'How long players may think.' }),
      bots: t.exposeInt('bots', { description: 'How many seats are kept for bots.' }),
      seatCount: t.exposeInt('seatCount', { description: 'How many will play.' }),
      players: t.expose('players', { type: ['User'], description: 'Who has joined, by seat.' }),
    }),
  })

  builder.queryField('invitation', (t) =>
    t.field({
      type: 'Invitation',
      nullable: true,
      description: 'The game behind an invite code. Needs no token.',
      args: { code: t.arg.string({ required: true, description: 'The code.' }) },
      resolve: (_, { code }, { games }) => readInvitation(games, code),
    }),
  )
}
