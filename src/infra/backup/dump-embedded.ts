import { randomUUID } from 'node:crypto'
import { type FileHandle, open, unlink } from 'node:fs/promises'
import { join } from 'node:path'
import type { ISql } from 'postgres'
import { required } from '../../rules/engine/state.js'
import type { Sql } from '../database/connect.js'
import { quoteName } from '../embedded/bridge/sql-text.js'
import { type Table, useBackupSettings } from './catalog.js'
import { countRows, describeTable, describeTables, inSnapshot, readRows } from './dump.js'
import { BackupError } from './error.js'
import { type Dump, type Lines, linesOf, textOf } from './format.js'

/*
 * The embedded database has one session, so play waits for any transaction. The snapshot therefore lasts only
 * while the tables that can change are copied to a local file. The log, which is most of the data, only grows: it
 * is read afterwards, a slice at a time, without the rows that have been added since.
 */

/** Half a megabyte. */
const PAGES_IN_A_SLICE = 64

/** The size of an append-only table at the time of the snapshot. */
interface Extent {
  readonly file: string
  readonly pages: number
  /** With one session, every transaction before this one had ended, and no later one had begun. */
  readonly nextTransaction: string
}

/** Calls `use` with a dump of an embedded database, which stays readable until `use` ends. */
export async function dumpEmbedded<Result>(
  sql: Sql,
  folder: string,
  use: (dump: Dump) => Promise<Result>,
): Promise<Result> {
  const spool = await unlinkedFile(folder)
  try {
    const logs = new Map<Table, Extent>()
    const header = await inSnapshot(sql, async (tx, tables, outline) => {
      for (const table of tables) if (table.appendOnly) logs.set(table, await extentOf(tx, table))
      const changing = tables.filter((table) => !logs.has(table))
      for await (const lines of readRows(tx, changing)) await spool.writeFile(textOf(lines))
      return { ...outline, tables: await describeTables(tx, changing) }
    })
    for (const [table, extent] of logs) {
      let rows = 0
      for (const slice of slicesOf(extent)) rows += await countRows(sql, table, slice)
      header.tables.push(describeTable(table, rows))
    }
    return await use({ header, rows: allRows(sql, spool, logs) })
  } finally {
    await spool.close()
  }
}

async function* allRows(sql: Sql, spool: FileHandle, logs: Map<Table, Extent>): AsyncGenerator<Lines> {
  yield* linesOf(spool.createReadStream({ start: 0, encoding: 'utf8' }))
  for (const [table, extent] of logs) {
    for (const slice of slicesOf(extent)) yield await readSlice(sql, table, slice)
    if ((await extentOf(sql, table)).file !== extent.file)
      throw new BackupError(
        'SOURCE_CHANGED',
        `The table ${table.name} was rewritten during the backup. Try again.`,
      )
  }
}

function readSlice(sql: Sql, table: Table, slice: string): Promise<Lines> {
  return sql.begin('read only', async (tx) => {
    await useBackupSettings(tx)
    const all: Lines = []
    for await (const lines of readRows(tx, [table], slice)) all.push(...lines)
    return all
  })
}

/**
 * SQL conditions that together select the rows that a table had at the snapshot. A new row may fill a gap in an old
 * page.
 */
function* slicesOf({ pages, nextTransaction }: Extent): Generator<string> {
  for (let page = 0; page < pages; page += PAGES_IN_A_SLICE) {
    yield `ctid >= '(${page},0)' AND ctid < '(${page + PAGES_IN_A_SLICE},0)'
      AND age(xmin) NOT BETWEEN 0 AND age('${nextTransaction}'::xid)`
  }
}

async function extentOf(sql: ISql, { name }: Table): Promise<Extent> {
  const [extent] = await sql<Extent[]>`
    SELECT pg_relation_filepath(id) AS file, (pg_relation_size(id) / current_setting('block_size')::int)::int AS pages,
      pg_snapshot_xmax(pg_current_snapshot())::xid::text AS "nextTransaction"
    FROM to_regclass(${quoteName(name)}) AS id`
  return required(extent, 'table')
}

/** A temporary file that is unlinked at once. It holds secrets, and so must vanish however the process ends. */
async function unlinkedFile(folder: string): Promise<FileHandle> {
  const path = join(folder, `backup-${randomUUID()}`)
  const file = await open(path, 'wx+', 0o600)
  await unlink(path)
  return file
}
