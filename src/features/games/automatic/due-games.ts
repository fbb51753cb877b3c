import { isUnavailable } from '../../../operations/refusal.js'
import { backOff } from '../store/claims.js'
import { isOutage } from '../../../infra/database/outage.js'
import { expireDecisions, firstOverdue } from '../clocks/expiry.js'
import type { Draft } from '../draft.js'
import type { Games } from '../games.js'
import { playAutomaticMoves } from './autoplay.js'

/**
 * Recomputes a game's clocks, and plays the default for each deadline that has passed. A game that throws is retried
 * with a growing delay.
 */
export async function processDueGame(games: Games, gameId: string): Promise<void> {
  await games.uptime.recheck()
  try {
    await games.change(gameId, (draft) => catchUp(draft, games.allowances.boundFor(draft)))
  } catch (error) {
    // Neither an outage nor an older server is the game's fault. Its claim runs out, and it is tried again.
    if (isOutage(error) || isUnavailable(error)) throw error
    // If a bot threw, a timeout can still move the game on. The first error is the one to report.
    await games.change(gameId, expireOnly).catch(() => undefined)
    await backOff(games.db.sql, gameId, games.clock())
    throw error
  }
}

function catchUp(draft: Draft, max: number): void {
  if (draft.record.status !== 'ACTIVE') return
  draft.retime()
  // Automatic moves come first, so that a late worker does not make a player with orders miss a deadline.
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
