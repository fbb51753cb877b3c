import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { settleDeals } from './carry-out.js'
import { claimExpiredDeals } from './store.js'

/** Lets the deals lapse that were not answered in time. */
export const dealExpiry: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'deals',
  everySeconds: 5,
  async run({ db, clock, games, log }, stopping) {
    const gameIds = await claimExpiredDeals(db.sql, clock())
    for (const gameId of new Set(gameIds)) {
      if (stopping.aborted) break
      await games
        .change(gameId, settleDeals)
        .catch((err: unknown) => log.error({ err, queue: 'deals', job: gameId }, 'Background work failed'))
    }
    return gameIds.length
  },
}
