import { secondsAfter } from '../../infra/clock.js'
import { OPEN_FOR_SECONDS } from '../games/game.js'
import type { Games } from '../games/games.js'
import { expireGame } from './open-games.js'
import { settleRatings } from '../ratings/rate.js'
import { claimLobbyWork } from './store.js'
import type { JobDefinition } from '../../server/jobs.js'

/** Closes the games that never filled, forgets old votes for a pause, and settles the ratings of finished games. */
export function lobby(games: Games): JobDefinition<string> {
  return {
    name: 'lobby',
    // One at a time, so that games count in the order in which they ended.
    concurrency: 1,
    claim() {
      const now = games.clock()
      return claimLobbyWork(games.db.sql, now, secondsAfter(now, -OPEN_FOR_SECONDS))
    },
    async perform(gameId) {
      const game = await games.load(gameId)
      await (game.record.status === 'FINISHED' ? settleRatings(games, game) : expireGame(games, gameId))
    },
  }
}
