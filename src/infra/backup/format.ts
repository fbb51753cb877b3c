import { z } from 'zod'

/*
 * A backup is gzipped text, one JSON value to a line: the header, each table's rows in the header's order, and a
 * checksum. A row is an array of values as PostgreSQL prints them. Every later release must read this format.
 */

export const FORMAT = 1
/** What a backup of any format begins with, once unpacked. */
export const SIGNATURE = '{"makler":"backup",'

export const headerShape = z.object({
  takenAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), called: z.boolean() })),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().min(0) })),
})

export type Header = z.output<typeof headerShape>

/** Some lines of a backup, without their line ends. */
export type Lines = string[]

/** A database at one moment. */
export interface Dump {
  readonly header: Header
  readonly rows: AsyncIterable<Lines>
}

export function headerLine(header: Header): string {
  return JSON.stringify({ makler: 'backup', format: FORMAT, ...header })
}

/** The last line, with the hash of all the text before it. */
export function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 })
}

export function rowsIn({ tables }: Header): number {
  return tables.reduce((sum, { rows }) => sum + rows, 0)
}

export function textOf(lines: Lines): string {
  return lines.map((line) => `${line}\n`).join('')
}

/** Unlike `readline`, this cuts at line feeds alone, and gives many lines at a time. */
export async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<Lines, void> {
  let begun = ''
  for await (const chunk of text) {
    const [first = '', ...others] = chunk.split('\n')
    const lines = [begun + first, ...others]
    begun = lines.pop() ?? ''
    if (lines.length > 0) yield lines
  }
  if (begun !== '') yield [begun]
}
