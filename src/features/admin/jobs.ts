import type { Logger } from 'pino'
import { updateAggregates } from './aggregates/update.js'
import { secondsBetween } from '../../infra/clock.js'
import type { Games } from '../games/games.js'
import { poll } from '../../infra/queue/poll.js'

const SECONDS_BETWEEN_COUNTS = 60

/** Keeps the dashboard's sums of the log up to date, and gives the function that stops it. */
export function keepCounting({ db, clock }: Games, log: Logger): () => Promise<void> {
  let last = new Date(0)
  return poll(
    async () => {
      // The clock may have been put back.
      if (Math.abs(secondsBetween(last, clock())) < SECONDS_BETWEEN_COUNTS) return 0
      last = clock()
      await updateAggregates(db.sql, clock())
      return 0
    },
    (err) => log.error({ err }, 'Counting moves failed'),
  )
}
