import { backOff } from '../../store/claims.js'
import { expireDecisions } from '../clocks/expiry.js'
import type { Games } from '../games.js'
import { playAutomaticMoves } from './autoplay.js'

/** Enough to get on quickly, and few enough not to hold up other games. The rest falls due again at once. */
const MOST_MOVES_IN_A_JOB = 200

/**
 * Does for a game whatever is due: defaults for deadlines that have passed, and automatic moves that a request
 * left. A game that throws is tried less and less often.
 */
export async function attendGame(games: Games, gameId: string): Promise<void> {
  await games.uptime.confirm()
  try {
    await games.change(gameId, (draft) => {
      if (draft.record.status !== 'ACTIVE') return
      draft.retime()
      expireDecisions(draft)
      playAutomaticMoves(draft, MOST_MOVES_IN_A_JOB)
    })
  } catch (error) {
    await backOff(games.db.sql, gameId, games.clock())
    throw error
  }
}
