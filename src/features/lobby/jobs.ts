import { secondsAfter } from '../../infra/clock.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { OPEN_FOR_SECONDS } from '../games/game.js'
import { settleGame } from '../games/settle.js'
import { expireGame } from './open-games.js'
import { claimLobbyWork } from './store.js'

/** Closes the games that never filled, drops expired votes for a pause, and settles finished games. */
export const lobbyJob: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'lobby',
  everySeconds: 1,
  async run({ db, clock, games, log }, stopping) {
    const now = clock()
    const gameIds = await claimLobbyWork(db.sql, now, secondsAfter(now, -OPEN_FOR_SECONDS))
    // One at a time, so that games are rated in the order in which they ended.
    for (const gameId of gameIds) {
      if (stopping.aborted) break
      try {
        const game = await games.load(gameId)
        await (game.record.status === 'FINISHED' ? settleGame(games, game) : expireGame(games, gameId))
      } catch (err) {
        log.error({ err, queue: 'lobby', job: gameId }, 'Background work failed')
      }
    }
    return gameIds.length
  },
}
