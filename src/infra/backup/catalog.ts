import type { Fragment, ISql } from 'postgres'
import { NO_TIME_LIMITS, setCommands } from '../database/connection/session.js'
import { quoteName } from '../embedded/bridge/sql-text.js'
import type { Header } from './format.js'

/* What a backup holds is read from PostgreSQL's catalog, so a new table or column needs no change here. */

export interface Table {
  readonly name: string
  /** Generated columns are left out. */
  readonly columns: readonly { name: string; type: string }[]
  /** Whether the database refuses to alter or delete its rows. */
  readonly appendOnly: boolean
  /** Whether a foreign key leads to it or from it. */
  readonly linked: boolean
}

/** Values print and parse alike on every server, and no limit meant for requests cuts the work short. */
const SETTINGS = {
  DateStyle: 'ISO, YMD',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: '3',
  bytea_output: 'hex',
  ...NO_TIME_LIMITS,
  // Rows keep their order on disk, where the moves of one time lie together.
  synchronize_seqscans: 'off',
}

/** Applies the settings until the transaction ends. Unlike a query, this does not fix the transaction's snapshot. */
export async function useBackupSettings(tx: ISql): Promise<void> {
  await tx.unsafe(setCommands(SETTINGS, 'LOCAL').join(';')).simple()
}

/** The append-only tables come last. The record of migrations is left out: applying them makes it anew. */
export function readTables(sql: ISql): Promise<Table[]> {
  return sql<Table[]>`
    SELECT relname AS name,
      (SELECT coalesce(json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
          ORDER BY attnum), '[]')
        FROM pg_attribute WHERE attrelid = class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      ) AS columns,
      EXISTS (SELECT FROM pg_trigger
        WHERE tgrelid = class.oid AND tgfoid = to_regproc('refuse_rewriting_the_log') AND tgenabled <> 'D'
      ) AS "appendOnly",
      EXISTS (SELECT FROM pg_constraint WHERE contype = 'f' AND class.oid IN (conrelid, confrelid)) AS linked
    FROM (${relations(sql, 'r')}) AS class WHERE relname <> '_prisma_migrations' ORDER BY "appendOnly", relname`
}

export async function readSequences(sql: ISql): Promise<Header['sequences']> {
  const sequences = []
  for (const { relname } of await sql<{ relname: string }[]>`${relations(sql, 'S')} ORDER BY relname`) {
    const state = `SELECT $1::text AS name, last_value::text AS value, is_called AS called FROM ${quoteName(relname)}`
    sequences.push(...(await sql.unsafe<Header['sequences']>(state, [relname])))
  }
  return sequences
}

/** The names as a list, for use in SQL. */
export function namesOf(things: readonly { name: string }[]): string {
  return things.map(({ name }) => quoteName(name)).join(', ')
}

/** The tables or sequences of Makler's schema, apart from an extension's. BullMQ has a schema of its own. */
function relations(sql: ISql, kind: 'r' | 'S'): Fragment {
  return sql`
    SELECT oid, relname FROM pg_class
    WHERE relkind = ${kind} AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
      AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')`
}
