import type { TransactionSql } from 'postgres'
import { SERVER_LOCK } from '../database/connection/session.js'
import { quoteName } from '../embedded/bridge/sql-text.js'
import {
  applyMigrations,
  type Migration,
  pendingMigrations,
  recordedMigrations,
} from '../database/migrate.js'
import { readTables } from './catalog.js'
import { BackupError } from './error.js'

/**
 * Refuses a database that anybody has used. A server that has only run on it leaves a heartbeat and counters,
 * in tables that stand alone; whatever people make is tied by foreign keys to a user or a game.
 */
export async function mustBeEmpty(tx: TransactionSql): Promise<void> {
  const migrated = (await recordedMigrations(tx)).length > 0
  for (const { name, linked } of await readTables(tx)) {
    if (!migrated) throw notEmpty(`the table ${name}`)
    if (linked && (await tx.unsafe(`SELECT FROM ${quoteName(name)} LIMIT 1`)).count > 0)
      throw notEmpty(`rows in ${name}`)
  }
}

/** A server's lock says which schema it serves. A server of 1.0.0 takes none, and is known by its name. */
export async function hasServer(tx: TransactionSql): Promise<boolean> {
  const connections = await tx`
    SELECT FROM pg_stat_activity AS activity
    LEFT JOIN pg_locks AS held ON held.pid = activity.pid AND locktype = 'advisory' AND classid = ${SERVER_LOCK}::int::oid
    WHERE datname = current_database() AND activity.pid <> pg_backend_pid()
      AND coalesce(objid = hashtext(coalesce(current_schema(), ''))::oid, application_name = 'makler')`
  return connections.count > 0
}

/** Undoes the migrations of an empty database, since the backup may be from before some of them. */
export async function unmigrate(tx: TransactionSql, migrations: Migration[]): Promise<void> {
  const pending = await pendingMigrations(tx, migrations)
  const applied = migrations.filter((migration) => !pending.includes(migration))
  if (applied.length === 0) return

  // An object that the migrations do not recreate is not Makler's. The restore is then refused, and the rollback puts
  // the object back.
  const present = await dropEverything(tx)
  await applyMigrations(tx, applied)
  const ours = await dropEverything(tx)
  const foreign = present.find((object) => !ours.includes(object))
  if (foreign !== undefined) throw notEmpty(`the ${foreign}`)
}

/** Empties the schema, and returns the kind and name of each object that was in it. */
async function dropEverything(tx: TransactionSql): Promise<string[]> {
  const objects = await tx<{ type: string; identity: string }[]>`
    SELECT type, identity FROM pg_depend AS member, pg_identify_object(classid, objid, 0)
    WHERE refclassid = 'pg_namespace'::regclass AND schema = current_schema()
      AND type IN ('table', 'view', 'materialized view', 'sequence', 'type', 'function', 'procedure')
      AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = member.objid AND deptype = 'e')
    ORDER BY type = 'table' DESC, identity`
  const drops = objects.map(({ type, identity }) => `DROP ${type} IF EXISTS ${identity} CASCADE`)
  await tx.unsafe(drops.join(';')).simple()
  return objects.map(({ type, identity }) => `${type} ${identity}`)
}

function notEmpty(what: string): BackupError {
  return new BackupError(
    'DATABASE_NOT_EMPTY',
    `The database is not empty: it has ${what}. Point DATABASE_URL at a new database, or MAKLER_DATA at a new folder.`,
  )
}
