import { attendGame } from '../games/automatic/attend.js'
import type { Games } from '../games/games.js'
import type { Courier } from '../notify/courier.js'
import { sendLetters } from '../notify/letters/send.js'
import { deliver } from '../notify/webhooks/deliver.js'
import { claimDueGames } from '../store/claims.js'
import { claimTurns, takeTurn, type Turn } from '../store/turns.js'

/** A kind of work that waits in PostgreSQL. A job may be lost or done twice, and neither does harm. */
export interface Chore<Job> {
  /** Names its queue. */
  readonly name: string
  readonly concurrency: number
  /** Takes a batch of what is due. Whatever is not then done falls due again. */
  claim(): Promise<Job[]>
  perform(job: Job): Promise<void>
}

/** Deadlines. Held games have a loop of their own, so no deadline queues behind them. */
export function deadlines(games: Games): Chore<string> {
  return {
    name: 'deadlines',
    concurrency: 8,
    claim: () => claimDueGames(games.db.sql, games.clock()),
    perform: (gameId) => attendGame(games, gameId),
  }
}

/** A job is one endpoint's turn, so one that hangs holds a single slot however much is waiting for it. */
export function webhooks(courier: Courier): Chore<Turn> {
  return {
    name: 'webhooks',
    concurrency: 256,
    claim: () => claimTurns(courier.db.sql, 'webhooks', courier.clock()),
    perform: (turn) =>
      takeTurn(courier.db.sql, 'webhooks', turn, courier.clock(), () => deliver(courier, turn.id)),
  }
}

/** Mail and chat apps, by the same rule. */
export function letters(courier: Courier): Chore<Turn> {
  return {
    name: 'letters',
    concurrency: 64,
    claim: () => claimTurns(courier.db.sql, 'channels', courier.clock()),
    perform: (turn) =>
      takeTurn(courier.db.sql, 'channels', turn, courier.clock(), () => sendLetters(courier, turn.id)),
  }
}
