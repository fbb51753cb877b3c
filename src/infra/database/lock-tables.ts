import { setTimeout as sleep } from 'node:timers/promises'
import postgres, { type TransactionSql } from 'postgres'

/** Well under PostgreSQL's `deadlock_timeout` of a second, after which it would end one of the two sides. */
const ATTEMPT_MS = 250
const MAX_PAUSE_MS = 500
const MAX_WAIT_SECONDS = 100
const QUERY_CANCELED = '57014'

/**
 * Locks every table that these scripts name, all or none. Processes of the last release are still at work, and take
 * tables in any order, so scripts that locked theirs one by one would deadlock with them.
 */
export async function lockTablesIn(tx: TransactionSql, scripts: readonly string[]): Promise<void> {
  if (scripts.length === 0) return
  const words = new Set(scripts.join(' ').match(/\w+/g))
  const present = await tx<{ name: string }[]>`
    SELECT quote_ident(tablename) AS name FROM pg_tables
    WHERE schemaname = current_schema() AND pg_has_role(tableowner, 'USAGE') ORDER BY tablename`
  const tables = present.map(({ name }) => name).filter((name) => words.has(name))
  if (tables.length === 0) return

  // This holds up no reader or writer, and waits long enough for autovacuum to give way.
  await tx.unsafe(`LOCK ${tables.join()} IN SHARE UPDATE EXCLUSIVE MODE`)
  const giveUpAt = performance.now() + MAX_WAIT_SECONDS * 1000
  while (!(await tryToLock(tx, tables))) {
    if (performance.now() > giveUpAt) {
      throw new Error(
        `The database could not be migrated, since its tables stayed in use for ${MAX_WAIT_SECONDS} seconds. ` +
          'Wait for any backup or long transaction to end, or stop the other processes, and start again.',
      )
    }
    await sleep(Math.random() * MAX_PAUSE_MS)
  }
}

/** Rolling back to the savepoint frees the tables that it did get. */
async function tryToLock(tx: TransactionSql, tables: readonly string[]): Promise<boolean> {
  try {
    await tx.savepoint(async (attempt) => {
      await attempt.unsafe(`SET LOCAL statement_timeout = ${ATTEMPT_MS}`)
      await attempt.unsafe(`LOCK ${tables.join()}`)
      await attempt`SET LOCAL statement_timeout = 0`
    })
    return true
  } catch (error) {
    if (error instanceof postgres.PostgresError && error.code === QUERY_CANCELED) return false
    throw error
  }
}
