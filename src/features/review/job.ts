import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { reviewGame } from '../../rules/review/review.js'
import type { Games } from '../games/games.js'
import { restAfter, wasIdleAt } from '../games/pacing.js'
import { claimReview, readReviewedMoves, storeReview } from './store.js'

const SLICE_MS = 3

/** Makes the reviews that are due, one at a time. */
export const reviewsJob: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'reviews',
  everySeconds: 1,
  optional: true,
  async run({ games }, stopping) {
    const { sql } = games.db
    const id = await claimReview(sql, games.clock())
    if (id === undefined) return 0
    const { title, record } = await games.load(id)
    const game = { title, options: record.options, seats: record.seatCount, length: record.seq }
    try {
      const review = await reviewGame(game, readReviewedMoves(sql, id, record.seq), pacer(games, stopping))
      await storeReview(sql, id, review)
    } catch (error) {
      if (!stopping.aborted) throw new Error(`The review of game ${id} failed`, { cause: error })
    }
    return MAX_CLAIMED
  },
}

/** Gives way to requests and deadlines after each slice of work, and throws once the process is stopping. */
function pacer(games: Games, signal: AbortSignal): () => Promise<void> {
  let began = performance.now()
  return async () => {
    const worked = performance.now() - began
    if (worked < SLICE_MS) return
    await sleep(wasIdleAt(games, began) ? 0 : restAfter(worked), undefined, { signal })
    began = performance.now()
  }
}
