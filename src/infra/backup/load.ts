import type { TransactionSql } from 'postgres'
import type { Progress } from '../progress.js'
import { quoteName } from '../embedded/bridge/sql-text.js'
import { namesOf, readTables, type Table } from './catalog.js'
import { type Header, rowsIn } from './format.js'
import type { BackupReader } from './reader.js'

/** Fills freshly migrated tables. Returns the tables and columns of the backup that no migration makes. */
export async function load(
  tx: TransactionSql,
  header: Header,
  reader: BackupReader,
  progress: Progress,
): Promise<string[]> {
  const tables = await readTables(tx)
  const leftOut: string[] = []
  const total = rowsIn(header)
  let done = 0
  progress(done, total)

  const resumeRules = await suspendConstraints(tx, tables)
  // A migration may have put in rows, which the backup has too.
  await tx.unsafe(`TRUNCATE ${namesOf(tables)}`)
  for (const { name, columns, rows } of header.tables) {
    const table = tables.find((each) => each.name === name)
    const unknown = columns.filter((column) => !table?.columns.some((each) => each.name === column))
    leftOut.push(...(table ? unknown.map((column) => `${name}.${column}`) : [name]))
    for await (const lines of reader.rows(rows)) {
      if (table) await tx.unsafe(insertStatement(table, columns), [`[${lines.join()}]`])
      progress((done += lines.length), total)
    }
  }
  await reader.verifyChecksum()
  await resumeRules()

  for (const { name, value, called } of header.sequences)
    await tx`SELECT setval(to_regclass(${quoteName(name)}), ${value}::text::bigint, ${called})`
  await tx.unsafe(`ANALYZE ${namesOf(tables)}`)
  return leftOut
}

/** The embedded database has no `COPY FROM`, so a batch of rows goes in as one JSON value. */
function insertStatement({ name, columns }: Table, stored: string[]): string {
  const values = columns.map((column) => `(line ->> ${stored.indexOf(column.name)})::${column.type}`)
  const missing = columns.find((column) => !stored.includes(column.name))
  if (missing) throw new Error(`it lacks the column ${name}.${missing.name}`)
  return `INSERT INTO ${quoteName(name)} (${namesOf(columns)}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1::text::jsonb) AS line`
}

/**
 * Drops foreign keys, so that rows can load in any order, and disables triggers, whose effects are in the backup
 * already. The tables' owner may do this, whereas `session_replication_role` takes a superuser. Adding a key back
 * validates it.
 */
async function suspendConstraints(tx: TransactionSql, tables: Table[]): Promise<() => Promise<void>> {
  const rules = await tx<{ table: string; off: string; on: string }[]>`
    WITH ours AS (SELECT unnest(${tables.map(({ name }) => quoteName(name))}::text[])::regclass AS id)
    SELECT id::text AS table, format('DROP CONSTRAINT %I', conname) AS off,
      format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid)) AS on
    FROM ours JOIN pg_constraint ON conrelid = id WHERE contype = 'f'
    UNION ALL
    SELECT id::text, format('DISABLE TRIGGER %I', tgname),
      format('ENABLE %s TRIGGER %I', CASE tgenabled WHEN 'A' THEN 'ALWAYS' END, tgname)
    FROM ours JOIN pg_trigger ON tgrelid = id WHERE NOT tgisinternal AND tgenabled IN ('O', 'A')`
  const turn = async (way: 'off' | 'on'): Promise<void> => {
    for (const rule of rules) await tx.unsafe(`ALTER TABLE ${rule.table} ${rule[way]}`)
  }
  await turn('off')
  return () => turn('on')
}
