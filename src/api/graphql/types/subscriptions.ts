import { watchGame, watchMoves, watchTurns } from '../../../features/games/live/watch.js'
import type { Builder, Context } from '../builder.js'

export function addSubscriptions(builder: Builder): void {
  builder.subscriptionType({
    description: 'News, over WebSocket with the `graphql-transport-ws` protocol.',
    fields: (t) => ({
      moves: t.field({
        type: 'Move',
        description: "A game's moves, with no gap and no repeat. It completes when the game is over.",
        args: {
          gameId: t.arg.id({ required: true, description: 'The game.' }),
          afterSeq: t.arg.int({
            description: 'The last move that you have. Without it, only new moves come.',
          }),
        },
        subscribe: async (_, args, context) =>
          whileSignedIn(context, await watchMoves(context.games, await context.caller(), args)),
        resolve: (move) => move,
      }),
      gameChanged: t.field({
        type: 'Game',
        description:
          'A game as it is now, and again after any change that you can see: moves, seats, clocks, chat, a rematch.',
        args: { gameId: t.arg.id({ required: true, description: 'The game.' }) },
        subscribe: async (_, args, context) =>
          whileSignedIn(context, await watchGame(context.games, await context.caller(), args)),
        resolve: (game) => game,
      }),
      myTurn: t.field({
        type: 'Game',
        description: 'Each game that awaits you now, and then a game whenever it has a new question for you.',
        subscribe: async (_, __, context) =>
          whileSignedIn(context, watchTurns(context.games, await context.caller())),
        resolve: (game) => game,
      }),
    }),
  })
}

/** Checks the token before each item, so that a stream does not outlive it. */
function whileSignedIn<Item>(context: Context, stream: AsyncIterable<Item>): AsyncIterable<Item> {
  const items = stream[Symbol.asyncIterator]()
  const guarded: AsyncIterator<Item> = {
    async next() {
      const item = await items.next()
      await context.caller().catch(async (error: unknown) => {
        await items.return?.()
        throw error
      })
      return item
    },
    return: items.return?.bind(items),
  }
  return { [Symbol.asyncIterator]: () => guarded }
}
