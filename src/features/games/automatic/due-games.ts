import { isUnavailable } from '../../../operations/refusal.js'
import { backOff } from '../store/claims.js'
import { isOutage } from '../../../infra/database/outage.js'
import { expireDecisions, firstOverdue } from '../clocks/expiry.js'
import type { Draft } from '../draft.js'
import type { Games } from '../games.js'
import { playAutomaticMoves } from './autoplay.js'

/**
 * Does for a game whatever is due: clocks to set anew, and defaults for deadlines that have passed. A
 * game that throws is tried less and less often.
 */
export async function processDueGame(games: Games, gameId: string): Promise<void> {
  await games.uptime.recheck()
  try {
    await games.change(gameId, (draft) => catchUp(draft, games.allowances.boundFor(draft)))
  } catch (error) {
    // Neither an outage nor an older server is the game's fault. Its claim runs out, and it is tried again.
    if (isOutage(error) || isUnavailable(error)) throw error
    // If the fault is a bot's, the clock can still get the game past it. The first error is the one to report.
    await games.change(gameId, expireOnly).catch(() => undefined)
    await backOff(games.db.sql, gameId, games.clock())
    throw error
  }
}

function catchUp(draft: Draft, max: number): void {
  if (draft.record.status !== 'ACTIVE') return
  draft.retime()
  // First, since a late worker is no reason for a player with orders to miss a deadline.
  playAutomaticMoves(draft, max)
  if (draft.isHeld) return
  expireDecisions(draft)
  playAutomaticMoves(draft, max)
}

function expireOnly(draft: Draft): void {
  if (!firstOverdue(draft)) return
  draft.retime()
  expireDecisions(draft)
}
