import { attendGame } from '../games/automatic/attend.js'
import type { Games } from '../games/games.js'
import { deliver } from '../notify/deliver.js'
import type { Courier } from '../notify/webhooks.js'
import { claimDeliveries, claimDueGames, type DueDelivery } from '../store/claims.js'

/** A kind of work that waits in PostgreSQL. A job may be lost or done twice, and neither does harm. */
export interface Chore<Job> {
  /** Names its queue. */
  readonly name: string
  readonly concurrency: number
  /** Takes a batch of what is due. Whatever is not then done falls due again. */
  claim(): Promise<Job[]>
  perform(job: Job): Promise<void>
}

/** Deadlines, and the automatic moves that requests leave. */
export function deadlines(games: Games): Chore<string> {
  return {
    name: 'deadlines',
    concurrency: 8,
    claim: () => claimDueGames(games.db.sql, games.clock()),
    perform: (gameId) => attendGame(games, gameId),
  }
}

export function webhooks(courier: Courier): Chore<DueDelivery> {
  return {
    name: 'webhooks',
    concurrency: 32,
    claim: () => claimDeliveries(courier.db.sql, courier.clock()),
    perform: (delivery) => deliver(courier, delivery),
  }
}
