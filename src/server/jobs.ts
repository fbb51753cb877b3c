import { processDueGame } from '../features/games/automatic/due-games.js'
import type { Games } from '../features/games/games.js'
import type { Courier } from '../features/notifications/courier.js'
import { sendLetters } from '../features/notifications/letters/send.js'
import { deliver } from '../features/notifications/webhooks/deliver.js'
import { claimDueGames } from '../features/games/store/claims.js'
import { claimTurns, takeTurn, type Turn } from '../features/notifications/delivery-leases.js'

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
export function webhooks(courier: Courier): JobDefinition<Turn> {
  return {
    name: 'webhooks',
    concurrency: 256,
    claim: () => claimTurns(courier.db.sql, 'webhooks', courier.clock()),
    perform: (turn) =>
      takeTurn(courier.db.sql, 'webhooks', turn, courier.clock(), () => deliver(courier, turn.id)),
  }
}

/** Mail and chat apps, by the same rule. */
export function letters(courier: Courier): JobDefinition<Turn> {
  return {
    name: 'letters',
    concurrency: 64,
    claim: () => claimTurns(courier.db.sql, 'channels', courier.clock()),
    perform: (turn) =>
      takeTurn(courier.db.sql, 'channels', turn, courier.clock(), () => sendLetters(courier, turn.id)),
  }
}
