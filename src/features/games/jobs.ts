import { MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { LoopJob, QueueJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { processDueGame } from './automatic/due-games.js'
import { playHeldGames } from './automatic/held.js'
import { claimDueGames } from './store/claims.js'

export const deadlines: QueueJob<Services, string> = {
  kind: 'queue',
  name: 'deadlines',
  concurrency: 8,
  claim: ({ games }) => claimDueGames(games.db.sql, games.clock()),
  perform: ({ games }, gameId) => processDueGame(games, gameId),
}

/** Makes automatic moves in a loop of its own, so that no deadline waits behind them. */
export const heldGames: LoopJob<Services> = {
  kind: 'loop',
  name: 'held games',
  // `playHeldGames` pauses by itself, so a round with any work counts as a full batch.
  run: async ({ games }, stopping) => ((await playHeldGames(games, stopping)) > 0 ? MAX_CLAIMED : 0),
}
