import { processDueGame } from '../features/games/automatic/due-games.js'
import type { Games } from '../features/games/games.js'
import type { Services } from '../operations/services.js'
import { sendNotifications } from '../features/notifications/messages/send.js'
import { deliver } from '../features/notifications/webhooks/deliver.js'
import { claimDueGames } from '../features/games/store/claims.js'
import { claimLeases, withLease, type Lease } from '../features/notifications/delivery-leases.js'

/** A kind of work that waits in PostgreSQL. A job may be lost or done twice, and neither does harm. */
export interface JobDefinition<Job> {
  /** Names its queue. */
  readonly name: string
  readonly concurrency: number
  /** Takes a batch of what is due. Whatever is not then done falls due again. */
  claim(): Promise<Job[]>
  perform(job: Job): Promise<void>
}

/** Deadlines. Held games have a loop of their own, so no deadline queues behind them. */
export function deadlines(games: Games): JobDefinition<string> {
  return {
    name: 'deadlines',
    concurrency: 8,
    claim: () => claimDueGames(games.db.sql, games.clock()),
    perform: (gameId) => processDueGame(games, gameId),
  }
}

/** A job is one endpoint's turn, so one that hangs holds a single slot however much is waiting for it. */
export function webhooks(services: Services): JobDefinition<Lease> {
  return {
    name: 'webhooks',
    concurrency: 256,
    claim: () => claimLeases(services.db.sql, 'webhooks', services.clock()),
    perform: (turn) =>
      withLease(services.db.sql, 'webhooks', turn, services.clock(), () => deliver(services, turn.id)),
  }
}

/** Mail and chat apps, by the same rule. */
export function letters(services: Services): JobDefinition<Lease> {
  return {
    name: 'letters',
    concurrency: 64,
    claim: () => claimLeases(services.db.sql, 'channels', services.clock()),
    perform: (turn) =>
      withLease(services.db.sql, 'channels', turn, services.clock(), () =>
        sendNotifications(services, turn.id),
      ),
  }
}
