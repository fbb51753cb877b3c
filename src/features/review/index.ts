import type { Feature } from '../../operations/feature.js'
import { reviewsJob } from './job.js'
import * as read from './read.js'
import { forgetReviews, requestReview } from './store.js'

export const review: Feature = {
  operations: { Games: [read] },
  jobs: [reviewsJob],
  onGameFinished: (tx, { record }) => requestReview(tx, record.id, record.finishedAt ?? record.createdAt),
  onRebuild: ({ db }) => forgetReviews(db.sql),
}
