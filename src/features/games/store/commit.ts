import postgres from 'postgres'
import { type Change, writeChanges } from './change.js'
import type { Sql } from '../../../infra/database/connect.js'
import { batchQueue } from '../../../infra/database/batch-queue.js'

/** While one statement waits for the disk, the next is filling. */
const COMMITS = { maxSize: 100, concurrency: 1 }

/**
 * Stores a change, all or nothing, and answers once it is committed; or false, with nothing stored, if somebody
 * else wrote to the game first. Changes that come together share a statement, and so a wait for the disk.
 */
export async function commit(sql: Sql, change: Change): Promise<boolean> {
  // Whatever kept it out of the shared statement, it now meets alone, and holds up no other game.
  return (await commitTogether(sql, change)) || commitAlone(sql, change)
}

/** The same in a statement of its own, for which no other change waits. */
export async function commitAlone(sql: Sql, change: Change): Promise<boolean> {
  return (await writeChanges(sql, [change], 'wait')).size > 0
}

const commitTogether = batchQueue(async (sql, changes: readonly Change[]) => {
  const firstPerGame = new Map(changes.toReversed().map((change) => [change.record.id, change]))
  const won = await writeChanges(sql, [...firstPerGame.values()], 'skip').catch(noneIfRejected)
  return changes.map((change) => won.has(change.record.id) && firstPerGame.get(change.record.id) === change)
}, COMMITS)

/** A statement that was refused has stored nothing. After a lost connection nobody knows, so none is sent again. */
function noneIfRejected(error: unknown): Set<string> {
  if (error instanceof postgres.PostgresError && error.severity === 'ERROR') return new Set()
  throw error
}
