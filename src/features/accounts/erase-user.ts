import type { Sql } from '../../infra/database/connect.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from '../games/store/game-record.js'

const DELETED_NAME = 'Deleted player'

/**
 * Removes all that is personal, in one transaction. The user's row stays, emptied, for their games to refer to,
 * and everything goes that would have gone with the row: a table of personal data says so by ON DELETE CASCADE.
 */
export async function eraseUser(sql: Sql, userId: string, now: Date): Promise<void> {
  await sql.begin(async (tx) => {
    // No living name has a key with a capital in it.
    await tx`
      UPDATE users SET name = ${DELETED_NAME}, name_key = 'Deleted ' || id, password_hash = NULL,
        language = DEFAULT, time_zone = DEFAULT, is_admin = false,
        vacation_until = NULL, vacation_year = DEFAULT, vacation_days = DEFAULT, deleted_at = ${now}
      WHERE id = ${userId}`

    // Processes keep games in memory, names included, until they see a new version.
    await tx`
      UPDATE games SET version = version + 1 WHERE id IN (
        SELECT id FROM games WHERE id IN (
          SELECT game_id FROM seats WHERE user_id = ${userId}
          UNION SELECT game_id FROM invitations WHERE user_id = ${userId}
        ) ORDER BY id FOR NO KEY UPDATE)`

    const personal = await tx<{ table: string; column: string }[]>`
      SELECT relname AS table, attname AS column FROM pg_constraint
        JOIN pg_class ON pg_class.oid = conrelid
        JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
      WHERE confrelid = 'users'::regclass AND confdeltype = 'c' ORDER BY relname`
    for (const { table, column } of personal)
      await tx`DELETE FROM ${tx(table)} WHERE ${tx(column)} = ${userId}`
    await tx`DELETE FROM outbox WHERE user_id = ${userId}`

    await tx`
      UPDATE games SET status = 'ABANDONED', finished_at = ${now}
      WHERE status = 'OPEN' AND id IN (SELECT game_id FROM seats WHERE user_id = ${userId}) AND NOT EXISTS (
        SELECT FROM seats JOIN users ON users.id = user_id WHERE game_id = games.id AND deleted_at IS NULL)`
    await tx`UPDATE games SET idempotency_key = NULL WHERE creator_id = ${userId}`
    await tx`
      UPDATE seats SET expiries = ${EXPIRIES_BEFORE_A_STAND_IN}, pause_days = NULL FROM games
      WHERE user_id = ${userId} AND games.id = game_id AND status IN ('OPEN', 'ACTIVE')`
    await tx`
      UPDATE decisions SET due_at = least(due_at, ${now})
      WHERE game_id IN (SELECT game_id FROM seats WHERE user_id = ${userId})`
  })
}
