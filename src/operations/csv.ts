import type { Options } from 'csv-stringify/sync'

/** Quotes keep a name whole where the separator is a semicolon. */
export const CSV_FORMAT: Options = { record_delimiter: 'windows', quoted_match: /[;\t]/ }

/** A spreadsheet may also begin a cell after a semicolon or a comma, whatever the quotes say. */
export function escapeFormula(text: string): string {
  return text.replace(/(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'")
}
