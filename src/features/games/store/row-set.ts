import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'

/** The SQL type of each field of a row. */
export type ColumnTypes = Readonly<Record<string, string>>

export function columnName(field: string): string {
  return field.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
}

/**
 * Gives a function that sends rows as one JSON parameter, and reads them back as a subquery with snake_case columns.
 * Fields that are not listed are left out. Dates travel as milliseconds, which cost less to write than text.
 */
export function defineRowSet(
  types: ColumnTypes,
): (sql: Sql | TransactionSql, rows: readonly object[]) => Fragment {
  const fields = Object.keys(types)
  const isDate = (field: string): boolean => types[field] === 'timestamptz'
  const sent = fields.map((field) => `"${field}" ${isDate(field) ? 'float8' : String(types[field])}`)
  const read = fields.map(
    (field) => `${isDate(field) ? `to_timestamp("${field}" / 1000)` : `"${field}"`} AS ${columnName(field)}`,
  )
  const [selectList, recordType] = [read.join(', '), sent.join(', ')]

  const encode = (row: object): object => {
    const encoded: Record<string, unknown> = {}
    for (const field of fields) {
      const value = (row as Record<string, unknown>)[field]
      encoded[field] = value instanceof Date ? value.getTime() : value
    }
    return encoded
  }
  return (sql, rows) => sql`(
    SELECT ${sql.unsafe(selectList)}
    FROM json_to_recordset(${JSON.stringify(rows.map(encode))}::text::json) AS sent (${sql.unsafe(recordType)}))`
}
