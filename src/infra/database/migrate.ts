import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ISql, TransactionSql } from 'postgres'
import type { Sql } from './connect.js'
import { NO_TIME_LIMITS, setCommands } from './connection/session.js'
import { lockTablesIn } from './lock-tables.js'

const MIGRATIONS = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url))
/** The advisory lock that Prisma Migrate takes, so that the two also exclude each other. */
export const LOCK_KEY = 72707369

export interface Migration {
  name: string
  script: string
}

interface Recorded {
  name: string
  checksum: string
  finished: boolean
}

export class MigrationError extends Error {
  override name = 'MigrationError'
}

export function readMigrations(folder = MIGRATIONS): Migration[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({ name, script: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }))
}

/** Applies the pending migrations, all or none, and records them as Prisma does. Returns their names. */
export function migrate(sql: Sql, migrations = readMigrations()): Promise<string[]> {
  return withSchemaLock(sql, async (tx) => {
    const pending = await pendingMigrations(tx, migrations)
    await lockTablesIn(
      tx,
      pending.map(({ script }) => script),
    )
    return applyMigrations(tx, migrations)
  })
}

/** A transaction without time limits, for which a starting server waits. */
export async function withSchemaLock<Result>(
  sql: Sql,
  work: (tx: TransactionSql) => Promise<Result>,
): Promise<Result> {
  // At a stricter level, a start that waited for the lock would not see what the winner applied.
  const { result } = await sql.begin('isolation level read committed', async (tx) => {
    await tx.unsafe(setCommands(NO_TIME_LIMITS, 'LOCAL').join(';')).simple()
    await tx`SELECT pg_advisory_xact_lock(${LOCK_KEY}::bigint)`
    return { result: await work(tx) }
  })
  return result
}

/** The caller must hold the schema's lock. */
export async function applyMigrations(tx: TransactionSql, migrations: Migration[]): Promise<string[]> {
  await createSchema(tx)
  await tx`
    CREATE TABLE IF NOT EXISTS _prisma_migrations (
      id varchar(36) PRIMARY KEY,
      checksum varchar(64) NOT NULL,
      finished_at timestamptz,
      migration_name varchar(255) NOT NULL,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz NOT NULL DEFAULT now(),
      applied_steps_count integer NOT NULL DEFAULT 0
    )`
  const pending = await pendingMigrations(tx, migrations)
  for (const { name, script } of pending) {
    try {
      await tx.unsafe(script).simple()
    } catch (cause) {
      throw new MigrationError(`Migration ${name} failed: ${(cause as Error).message}`, { cause })
    }
    await tx`
      INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
      VALUES (${randomUUID()}, ${checksumOf(script)}, ${name}, clock_timestamp(), 1)`
  }
  return pending.map(({ name }) => name)
}

/** Throws if the database has a migration that is not among these. */
export async function pendingMigrations(sql: ISql, migrations = readMigrations()): Promise<Migration[]> {
  const recorded = await recordedMigrations(sql)
  for (const record of recorded) verify(record, migrations)
  return migrations.filter(({ name }) => !recorded.some((record) => record.name === name))
}

export async function recordedMigrations(sql: ISql): Promise<Recorded[]> {
  const kept = await sql`SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL`
  if (kept.count === 0) return []
  return sql<Recorded[]>`
    SELECT migration_name AS name, checksum, finished_at IS NOT NULL AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY migration_name`
}

/** Git may check the same file out with either kind of line ending. */
export function hasChecksum(script: string, checksum: string): boolean {
  const spellings = [script, script.replace(/\r\n/g, '\n'), script.replace(/\r?\n/g, '\r\n')]
  return spellings.map(checksumOf).includes(checksum)
}

/** A connection's `search_path` is the one schema of Makler, which `?schema=` may name before it exists. */
async function createSchema(tx: TransactionSql): Promise<void> {
  const [missing] = await tx<{ name: string }[]>`
    SELECT current_setting('search_path') AS name WHERE current_schema() IS NULL`
  if (missing) await tx.unsafe(`CREATE SCHEMA ${missing.name}`)
}

function verify({ name, checksum, finished }: Recorded, migrations: Migration[]): void {
  const script = migrations.find((migration) => migration.name === name)?.script
  if (script === undefined) {
    throw new MigrationError(
      `The database is newer than this version of Makler: it has the unknown migration ${name}. Upgrade Makler.`,
    )
  }
  if (!finished) {
    throw new MigrationError(
      `Migration ${name} was left unfinished. Settle it with "prisma migrate resolve".`,
    )
  }
  if (!hasChecksum(script, checksum)) {
    throw new MigrationError(
      `Migration ${name} was edited after it was applied. Restore it, and put the change in a new migration.`,
    )
  }
}

function checksumOf(script: string): string {
  return createHash('sha256').update(script).digest('hex')
}
