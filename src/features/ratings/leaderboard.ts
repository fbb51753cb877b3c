import { z } from 'zod'
import { flag, float, inGraphql, list, object, text, whole } from '../../operations/fields.js'
import { orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, pageOf } from '../../operations/paging.js'
import { userInPath, userShape } from '../accounts/users.js'
import { titleByApiId } from '../games/titles.js'
import { titleId, withTitleId } from '../games/views/title.js'
import { listRatings, readRatings } from './store.js'

const rating = object('Rating', "A player's skill in one title, by OpenSkill, from finished rated games.", {
  user: userShape.describe('Whose it is.'),
  title: titleId.describe('In what.'),
  rank: whole(
    'The place among all rated people, or among bot accounts for one of those, from 1. Equals share one.',
  ),
  provisional: flag('True until five games against at least three different people.'),
  establishedRank: whole(
    'The place among ratings that are not provisional; null for one that is, or for a suspended account.',
  ).nullable(),
  score: float('What players are ranked by: `mu` − 3 `sigma`. It may be negative.'),
  mu: float('The estimate of skill, from 25.'),
  sigma: float('How unsure the estimate is, from 25/3.'),
  games: whole('How many games have counted.'),
  wins: whole('In how many of them the player came first.'),
})

const ratingList = list(rating, 'One for each title in which the user has finished a rated game.')

export const leaderboard = defineOperation({
  description: "Lists a title's rated players, best first, without suspended accounts. It needs no token.",
  scope: 'OPTIONAL',
  route: 'GET /titles/{title}/leaderboard',
  input: {
    title: inGraphql(text('The title, such as `RAT_RACE`.'), titleId),
    provisional: orElse(z.boolean(), null).describe('Only provisional ratings, or only established ones.'),
    bots: orElse(z.boolean(), false).describe('Bot accounts in place of people. The two are ranked apart.'),
    ...keyedPaging,
  },
  output: pageOf('Rating', 'A page of ratings, best first.', rating),
  run: ({ db, games }, { title, provisional, bots, first, after }) =>
    keyedPage({ first, after }, async (limit) =>
      (
        await listRatings(
          db.sql,
          { title: titleByApiId(games, title).id, provisional, bots },
          { after, limit },
        )
      ).map(withTitleId),
    ),
})

export const userRatings = defineOperation({
  description:
    "Lists a user's ratings. There is one for each title in which they have finished a rated game.",
  scope: 'NONE',
  route: 'GET /users/{userId}/ratings',
  parent: userInPath,
  graphql: { name: 'ratings' },
  output: ratingList,
  run: async ({ db }, _input, user) => (await readRatings(db.sql, user.id)).map(withTitleId),
})

export const myRatings = defineOperation({
  description: 'Lists your ratings.',
  scope: 'READ',
  route: 'GET /me/ratings',
  graphql: false,
  output: ratingList,
  run: async ({ db, user }) => (await readRatings(db.sql, user.id)).map(withTitleId),
})
