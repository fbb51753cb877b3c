import { WORK } from '../../operations/budget.js'
import { defineOperation } from '../../operations/operation.js'
import type { Text } from '../../rules/engine/text.js'
import { withNames } from '../../rules/review/names.js'
import { game } from '../games/read.js'
import { reviewShape } from './shape.js'
import { readReview, requestReview } from './store.js'

export const review = defineOperation({
  description:
    'Reviews a finished game. It is null until a worker has made it, moments after the end or after it is first asked for.',
  scope: 'NONE',
  route: 'GET /games/{id}/review',
  parent: game,
  output: reviewShape.nullable(),
  async run({ db, clock, caller: { budget, language } }, _input, { id, status, seats }) {
    if (status !== 'FINISHED') return null
    budget?.spend(WORK.review)
    const [stored] = await readReview(db.sql, { id })
    if (!stored) await requestReview(db.sql, id, clock())
    if (!stored?.body) return null

    budget?.spend(stored.body.chances.length * WORK.object)
    const names = seats.map(({ name }) => name)
    const word = (text: Text): string => withNames(text[language], names)
    return {
      chances: stored.body.chances,
      turningPoints: stored.body.turningPoints.map((point) => ({ ...point, text: word(point.text) })),
      seats: stored.body.seats.map((seat) => ({
        ...seat,
        costliestChoices: seat.costliestChoices.map((choice) => ({
          ...choice,
          question: word(choice.question),
          played: word(choice.played),
          expert: word(choice.expert),
          text: word(choice.text),
        })),
      })),
    }
  },
})
