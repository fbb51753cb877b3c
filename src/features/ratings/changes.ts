import { flag, float, list, object, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { game } from '../games/read.js'
import { readChanges } from './store.js'

const ratingChange = object('RatingChange', "What a game did to a player's rating.", {
  seat: whole('Whose.'),
  before: float('Their `score` before it; 0 before a first game.'),
  after: float('Their `score` after it.'),
  provisional: flag('Whether the rating was still provisional after it.'),
})

export const ratingChanges = defineOperation({
  description:
    "Lists what a game did to its players' ratings. It is empty until a worker has rated the game, moments after its end.",
  scope: 'NONE',
  route: 'GET /games/{id}/rating-changes',
  parent: game,
  output: list(ratingChange, 'By seat. A deleted account has none.'),
  run: ({ db }, _input, { id, status, rated }) =>
    rated && status === 'FINISHED' ? readChanges(db.sql, id) : [],
})
