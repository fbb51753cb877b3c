import type { ISql, TransactionSql } from 'postgres'
import type { Sql } from '../database/connect.js'
import { quoteName } from '../embedded/bridge/sql-text.js'
import { recordedMigrations } from '../database/migrate.js'
import { namesOf, readSequences, readTables, type Table, useBackupSettings } from './catalog.js'
import { BackupError } from './error.js'
import type { Dump, Header, Lines } from './format.js'

const ROWS_AT_ONCE = 500

/** Calls `use` with a dump of a PostgreSQL database, which stays readable until `use` ends and blocks no write. */
export function dumpPostgres<Result>(sql: Sql, use: (dump: Dump) => Promise<Result>): Promise<Result> {
  return inSnapshot(sql, async (tx, tables, outline) => {
    const header = { ...outline, tables: await describeTables(tx, tables) }
    return use({ header, rows: readRows(tx, tables) })
  })
}

/** A transaction that sees the database as of one moment. */
export async function inSnapshot<Result>(
  sql: Sql,
  read: (tx: TransactionSql, tables: Table[], outline: Omit<Header, 'tables'>) => Promise<Result>,
): Promise<Result> {
  const known = await readTables(sql)
  const { result } = await sql.begin('isolation level repeatable read read only', async (tx) => {
    await useBackupSettings(tx)
    // Lock before the first query, since a table that a migration rewrites looks empty to an older snapshot.
    if (known.length > 0) await tx.unsafe(`LOCK ${namesOf(known)} IN ACCESS SHARE MODE`)
    const takenAt = new Date().toISOString()
    const migrations = (await recordedMigrations(tx)).map(({ name, checksum }) => ({ name, checksum }))
    if (migrations.length === 0)
      throw new BackupError('NOTHING_TO_SAVE', 'There is nothing of Makler in this database.')
    const outline = { takenAt, migrations, sequences: await readSequences(tx) }
    return { result: await read(tx, await readTables(tx), outline) }
  })
  return result
}

export async function describeTables(sql: ISql, tables: Table[]): Promise<Header['tables']> {
  const described = []
  for (const table of tables) described.push(describeTable(table, await countRows(sql, table)))
  return described
}

export function describeTable({ name, columns }: Table, rows: number): Header['tables'][number] {
  return { name, columns: columns.map((column) => column.name), rows }
}

export async function countRows(sql: ISql, { name }: Table, where = 'true'): Promise<number> {
  const [row] = await sql.unsafe(`SELECT count(*) FROM ONLY ${quoteName(name)} WHERE ${where}`)
  return Number(row?.count)
}

export async function* readRows(tx: ISql, tables: Table[], where = 'true'): AsyncGenerator<Lines> {
  for (const { name, columns } of tables) {
    const query = tx.unsafe(`SELECT ${namesOf(columns)} FROM ONLY ${quoteName(name)} WHERE ${where}`)
    const asText = query.parsers(() => null).values()
    for await (const rows of asText.cursor(ROWS_AT_ONCE)) yield rows.map((row) => JSON.stringify(row))
  }
}
