import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Environment } from './parameters.js'

const WINDOWS = process.platform === 'win32'

/** A file in libpq's own folder, if it is there. */
export function defaultTlsFile(name: string, { HOME, APPDATA }: Environment): string | undefined {
  return WINDOWS ? existing(APPDATA, 'postgresql', name) : existing(HOME, '.postgresql', name)
}

export function defaultPasswordFile({ HOME, APPDATA }: Environment): string | undefined {
  return WINDOWS ? existing(APPDATA, 'postgresql', 'pgpass.conf') : existing(HOME, '.pgpass')
}

/** Looks up host, port, database and user. As in libpq, a file that others may read is not used. */
export function storedPassword(file: string | undefined, wanted: string[]): string | undefined {
  if (file === undefined || !existsSync(file)) return undefined
  if (!WINDOWS && statSync(file).mode & 0o077) return undefined
  const lines = readFileSync(file, 'utf8').split(/\r?\n/)
  const entries = lines.map((line) =>
    [...line.matchAll(/(?:\\.|[^:])+/g)].map(([field]) => field.replace(/\\(.)/g, '$1')),
  )
  return entries.find((fields) => wanted.every((value, i) => ['*', value].includes(fields[i] ?? '')))?.[4]
}

function existing(folder: string | undefined, ...names: string[]): string | undefined {
  return folder && existsSync(join(folder, ...names)) ? join(folder, ...names) : undefined
}
