import type { TransactionSql } from 'postgres'
import { raiseVersions } from './store/change.js'

/** Processes cache games, names included, until they see a new version. */
export function renamePlayer(tx: TransactionSql, userId: string): Promise<unknown> {
  return raiseVersions(
    tx,
    tx`id IN (SELECT game_id FROM seats WHERE user_id = ${userId}
      UNION SELECT game_id FROM invitations WHERE user_id = ${userId})`,
  )
}
