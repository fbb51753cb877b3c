import type { Logger } from 'pino'
import { sumUp } from '../admin/sums/sum-up.js'
import { secondsAfter } from '../common/clock.js'
import type { Games } from '../games/games.js'
import { poll } from './poll.js'

const SECONDS_BETWEEN_COUNTS = 60

/** Keeps the dashboard's sums of the log up to date, and gives the function that stops it. */
export function keepCounting({ db, clock }: Games, log: Logger): () => Promise<void> {
  let next = clock()
  return poll(
    async () => {
      if (clock() < next) return 0
      next = secondsAfter(clock(), SECONDS_BETWEEN_COUNTS)
      await sumUp(db.sql, clock())
      return 0
    },
    (err) => log.error({ err }, 'Counting moves failed'),
  )
}
