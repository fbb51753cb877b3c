import type { TransactionSql } from 'postgres'
import type { Accounts } from './accounts.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /** Called in the transaction that erases an account, before the user's rows of other tables are deleted. */
    readonly onAccountErased?: (tx: TransactionSql, userId: string, now: Date) => Promise<void>
  }
}

export const DELETED_NAME = 'Deleted player'

/**
 * Removes all personal data, in one transaction. The user's row stays, emptied, for their games to refer to. Rows of
 * tables that refer to users with ON DELETE CASCADE are deleted.
 */
export async function eraseUser({ db, clock, features }: Accounts, userId: string): Promise<void> {
  const now = clock()
  await db.sql.begin(async (tx) => {
    // A real name's key is in lower case, so this one cannot collide with it.
    await tx`
      UPDATE users SET name = ${DELETED_NAME}, name_key = 'Deleted ' || id, password_hash = NULL,
        name_skeleton = '', capitals_skeleton = '',
        language = DEFAULT, time_zone = DEFAULT, is_admin = false,
        vacation_until = NULL, vacation_year = DEFAULT, vacation_days = DEFAULT, deleted_at = ${now}
      WHERE id = ${userId}`

    for (const { onAccountErased } of features) await onAccountErased?.(tx, userId, now)

    const personal = await tx<{ table: string; column: string }[]>`
      SELECT relname AS table, attname AS column FROM pg_constraint
        JOIN pg_class ON pg_class.oid = conrelid
        JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
      WHERE confrelid = 'users'::regclass AND confdeltype = 'c' ORDER BY relname`
    for (const { table, column } of personal)
      await tx`DELETE FROM ${tx(table)} WHERE ${tx(column)} = ${userId}`
    await tx`DELETE FROM outbox WHERE user_id = ${userId}`
  })
}
