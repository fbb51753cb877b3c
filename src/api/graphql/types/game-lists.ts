import { type GamePage, myGames, myInvitations, publicGames } from '../../../features/lobby/lists.js'
import { faultOf } from '../../faults.js'
import type { Builder, Context } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'
import type { Enums } from './enums.js'

export function addGameLists(builder: Builder, { GameStatus, TitleId }: Enums): void {
  const GameConnection = connectionOf<'Game', GamePage>(builder, {
    name: 'Game',
    node: 'Game',
    description: 'A page of games. One whose fields fail is null, and the rest of the page stands.',
    fallible: true,
    fields: (t) => ({
      unavailable: t.idList({
        description: 'The games that belong on this page but cannot be loaded.',
        resolve: ({ unavailable }) => unavailable.map(({ id }) => id),
      }),
    }),
  })

  builder.queryFields((t) => ({
    publicGames: t.field({
      type: GameConnection,
      description: 'Public games to join or to watch, newest first. Needs no token.',
      args: {
        status: t.arg({ type: GameStatus, description: '`OPEN` by default; `ACTIVE` for games to watch.' }),
        title: t.arg({ type: TitleId, description: 'Only of this title.' }),
        seats: t.arg.int({ description: 'Only for this many players.' }),
        withBots: t.arg.boolean({ description: 'Only with bots, or only without.' }),
        minDecisionSeconds: t.arg.int({
          description: 'Only with this much time for a decision, or in the bank.',
        }),
        maxDecisionSeconds: t.arg.int({ description: 'Only with at most this much.' }),
        ...keyedArguments(t.arg),
      },
      resolve: listing(publicGames),
    }),
    myGames: t.field({
      type: GameConnection,
      description:
        'Your games: those that await you by deadline, then the others in progress, then those that are over.',
      args: {
        status: t.arg({ type: [GameStatus], description: 'Only in one of these.' }),
        title: t.arg({ type: TitleId, description: 'Only of this title.' }),
        awaitingMe: t.arg.boolean({ description: 'Only those that await you, or only the others.' }),
        ...keyedArguments(t.arg),
      },
      resolve: listing(myGames),
    }),
    myInvitations: t.field({
      type: GameConnection,
      description: 'The open games to which you are invited, latest first. `joinGame` accepts, with no code.',
      args: keyedArguments(t.arg),
      resolve: listing(myInvitations),
    }),
  }))
}

function listing(list: typeof myGames): (root: unknown, args: object, context: Context) => Promise<GamePage> {
  return async (_, args, context) => {
    const page = await list(context.games, await context.caller(), args)
    // This logs the errors that nobody foresaw.
    for (const { error } of page.unavailable) faultOf(error, context.log)
    return page
  }
}
