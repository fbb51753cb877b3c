import postgres from 'postgres'
import { batchQueue } from '../../../infra/database/batch-queue.js'
import type { Sql } from '../../../infra/database/connect.js'
import { type Change, writeChanges } from './change.js'

/** While one statement waits for the disk, changes gather for the next. */
const COMMITS = { maxSize: 100, concurrency: 1 }

/**
 * Stores a change atomically. It gives false, and stores nothing, if somebody else wrote to the game first. Changes
 * that arrive together share one statement, and so one wait for the disk.
 */
export async function commit(sql: Sql, change: Change): Promise<boolean> {
  if (change.extraWrites.length === 0 && (await commitTogether(sql, change))) return true
  // If the batch skipped this change, retry it alone, so that it cannot block other games.
  return commitAlone(sql, change)
}

/** Commits a change outside the batch, so that no other game waits for it. */
export async function commitAlone(sql: Sql, change: Change): Promise<boolean> {
  if (change.extraWrites.length === 0) return (await writeChanges(sql, [change], 'wait')).size > 0
  return sql.begin(async (tx) => {
    if ((await writeChanges(tx, [change], 'wait')).size === 0) return false
    for (const write of change.extraWrites) await write(tx)
    return true
  })
}

const commitTogether = batchQueue(async (sql, changes: readonly Change[]) => {
  const firstPerGame = new Map(changes.toReversed().map((change) => [change.record.id, change]))
  const won = await writeChanges(sql, [...firstPerGame.values()], 'skip').catch(noneIfRejected)
  return changes.map((change) => won.has(change.record.id) && firstPerGame.get(change.record.id) === change)
}, COMMITS)

/** A rejected statement stored nothing. After a lost connection it may have, so its changes are not sent again. */
function noneIfRejected(error: unknown): Set<string> {
  if (error instanceof postgres.PostgresError && error.severity === 'ERROR') return new Set()
  throw error
}
