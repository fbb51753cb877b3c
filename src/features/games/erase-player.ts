import type { TransactionSql } from 'postgres'
import { seatStandIns } from './stand-ins.js'
import { raiseVersions } from './store/change.js'

/** Gives a deleted user's seats to stand-ins, and calls off the open games in which nobody else is left. */
export async function erasePlayer(tx: TransactionSql, userId: string, now: Date): Promise<void> {
  const ownGames = tx`SELECT game_id FROM seats WHERE user_id = ${userId}`
  // Processes cache games, names included, until they see a new version.
  await raiseVersions(
    tx,
    tx`id IN (${ownGames} UNION SELECT game_id FROM invitations WHERE user_id = ${userId}
      UNION SELECT id FROM games WHERE creator_id = ${userId} AND name IS NOT NULL)`,
  )
  await tx`
    UPDATE games SET status = 'ABANDONED', finished_at = ${now}
    WHERE status = 'OPEN' AND id IN (${ownGames}) AND NOT EXISTS (
      SELECT FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id AND deleted_at IS NULL)`
  await tx`UPDATE games SET idempotency_key = NULL, name = NULL WHERE creator_id = ${userId}`
  await seatStandIns(tx, userId, now)
}
