import { leaderboard, ratingsOf } from '../../../features/ratings/leaderboard.js'
import type { Rating } from '../../../features/ratings/store.js'
import type { Builder } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'
import type { Enums } from './enums.js'

export function addRatings(builder: Builder, { TitleId }: Enums): void {
  const Rating = builder.objectRef<Rating>('Rating').implement({
    description: "A player's skill in one title, by OpenSkill, from finished games without bots.",
    fields: (t) => ({
      user: t.expose('user', { type: 'User', description: 'Whose it is.' }),
      title: t.expose('title', { type: TitleId, description: 'In what.' }),
      rank: t.exposeInt('rank', { description: 'The place on the leaderboard, from 1. Equals share one.' }),
      score: t.exposeFloat('score', {
        description: 'What players are ranked by: `mu` − 3 `sigma`. It may be negative.',
      }),
      mu: t.exposeFloat('mu', { description: 'The estimate of skill, from 25.' }),
      sigma: t.exposeFloat('sigma', { description: 'How unsure the estimate is, from 25/3.' }),
      games: t.exposeInt('games', { description: 'How many games have counted.' }),
      wins: t.exposeInt('wins', { description: 'In how many of them the player came first.' }),
    }),
  })

  const RatingConnection = connectionOf(builder, {
    name: 'Rating',
    node: Rating,
    description: 'A page of ratings, best first.',
  })

  builder.objectField('User', 'ratings', (t) =>
    t.field({
      type: [Rating],
      description: 'One for each title in which the user has finished a game between people.',
      resolve: (user, _, { games }) => ratingsOf(games, user),
    }),
  )

  builder.queryField('leaderboard', (t) =>
    t.field({
      type: RatingConnection,
      description: "A title's rated players. Needs no token.",
      args: {
        title: t.arg({ type: TitleId, required: true, description: 'Which.' }),
        ...keyedArguments(t.arg),
      },
      resolve: async (_, args, context) => leaderboard(context.games, await context.caller(), args),
    }),
  )
}
