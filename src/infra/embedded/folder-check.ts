import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { diskFullReason, MIN_FREE_BYTES } from './disk.js'

/** The format that the pinned PGlite writes, and the only one that it opens. */
const POSTGRES_VERSION = '19'
const CONTROL_VERSION = 1905
const CATALOG_VERSION = 202610061

const CONTROL_FILE = 'global/pg_control'
const CONTROL_FILE_BYTES = 8192
const REQUIRED = ['PG_VERSION', CONTROL_FILE, 'base', 'pg_wal', 'pg_xact', 'postgresql.conf']
const NEW_DATABASE_BYTES = 44 * 2 ** 20

export const RESTORE_ADVICE = 'Restore a backup into a new folder.'
const MOVE_ADVICE =
  'If it is Makler\'s, run "makler backup" with the version that made it, and restore that into a new folder.'

/**
 * Throws, with the cause and what to do, if the embedded database could not start in `folder`. It changes nothing and
 * takes no lock, so a server may be running there. Returns whether the folder holds a database yet.
 */
export function checkDataFolder(folder: string): { hasDatabase: boolean } {
  const root = resolve(folder)
  const existing = nearestExisting(root)
  if (!statSync(existing).isDirectory()) throw new Error(`${existing} is a file, not a folder.`)
  mustBeWritable(existing)

  const dataDir = join(root, 'pgdata')
  const hasDatabase = existsSync(dataDir)
  if (hasDatabase) checkDatabase(dataDir)
  else if (existsSync(join(root, 'PG_VERSION'))) {
    throw new Error(
      "it is itself a data directory of PostgreSQL or PGlite. Point MAKLER_DATA at the folder that holds Makler's " +
        'pgdata, or at a new one.',
    )
  }
  const reason = diskFullReason(existing, MIN_FREE_BYTES + (hasDatabase ? 0 : NEW_DATABASE_BYTES))
  if (reason !== null) throw new Error(`${reason}. Make room, or move the folder to a larger disk.`)
  return { hasDatabase }
}

function checkDatabase(dataDir: string): void {
  mustBeWritable(dataDir)
  const mustHave = (name: string): string => {
    if (!existsSync(join(dataDir, name))) throw damaged(`pgdata/${name} is missing`)
    return join(dataDir, name)
  }
  // Without this file, PGlite would write a new database over what is left of this one.
  const version = readFileSync(mustHave('PG_VERSION'), 'latin1').trim()
  if (!/^\d{1,3}(\.\d)?$/.test(version)) throw damaged('pgdata/PG_VERSION holds no version')
  if (version !== POSTGRES_VERSION) {
    throw new Error(
      `it was made by PostgreSQL ${version}, or a PGlite built on that, and this version of Makler has ` +
        `PostgreSQL ${POSTGRES_VERSION}. ${MOVE_ADVICE}`,
    )
  }
  for (const name of REQUIRED) mustBeWritable(mustHave(name))

  const control = readFileSync(join(dataDir, CONTROL_FILE))
  if (control.length !== CONTROL_FILE_BYTES) throw damaged(`pgdata/${CONTROL_FILE} has the wrong size`)
  const [format, catalog] = [control.readUInt32LE(8), control.readUInt32LE(12)]
  // A catalog's version is a date and a digit.
  if (!/^20\d{7}$/.test(String(catalog))) throw damaged(`pgdata/${CONTROL_FILE} cannot be understood`)
  if (format !== CONTROL_VERSION || catalog !== CATALOG_VERSION) {
    throw new Error(
      `it was made by another version of PGlite: its format is ${format}/${catalog}, and this version of Makler ` +
        `reads ${CONTROL_VERSION}/${CATALOG_VERSION}. ${MOVE_ADVICE}`,
    )
  }
}

function damaged(how: string): Error {
  return new Error(`${how}, so the database is damaged or is not Makler's. ${RESTORE_ADVICE}`)
}

function mustBeWritable(path: string): void {
  try {
    accessSync(path, constants.R_OK | constants.W_OK)
  } catch (cause) {
    const isReadOnly = (cause as NodeJS.ErrnoException).code === 'EROFS'
    const why = isReadOnly ? 'is on a read-only file system' : 'cannot be read and written by this user'
    throw new Error(`${path} ${why}.`, { cause })
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))
}
