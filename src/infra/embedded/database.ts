import fs from 'node:fs'
import { join } from 'node:path'
import { PGlite, type Extension } from '@electric-sql/pglite'
import { RESTORE_ADVICE } from './folder-check.js'

/** The part of Emscripten's NODEFS that is patched below. It is internal, so PGlite is pinned. */
interface NodeFs {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number }
  realPath(node: unknown): string
}

/** The number that WASI gives to EIO. */
const IO_ERROR = 29
const MAX_ERROR_LINES = 3

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  // The default method, fdatasync, is a no-op in Emscripten.
  ...['fsync=on', 'wal_sync_method=fsync', 'synchronous_commit=on'].flatMap((setting) => ['-c', setting]),
]

/** PGlite's file system ignores fsync; this passes it on to the operating system. */
const realFsync: Extension = {
  name: 'real-fsync',
  setup: (_db, options: { preRun?: unknown[] }) => {
    const patch = ({ NODEFS }: { NODEFS: NodeFs }): void => {
      NODEFS.stream_ops.fsync = ({ nfd, node }) => {
        try {
          if (nfd === undefined) syncPath(NODEFS.realPath(node))
          else fs.fsyncSync(nfd)
          return 0
        } catch {
          return IO_ERROR
        }
      }
    }
    return Promise.resolve({ emscriptenOpts: { ...options, preRun: [...(options.preRun ?? []), patch] } })
  },
}

/** Opens the database in `folder`, creating it on first use. The caller must have checked and locked the folder. */
export async function openDatabase(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'pgdata')
  if (!fs.existsSync(dataDir)) {
    await create(dataDir)
    syncPath(folder)
  }
  // A start on a full disk can leave this file empty, which PostgreSQL refuses. The folder's lock does its work.
  fs.rmSync(join(dataDir, 'postmaster.pid'), { force: true })
  const db = await start(dataDir)
  if (await isAnotherPrograms(db)) {
    await db.close()
    throw new Error(
      "it holds another program's tables. Point MAKLER_DATA at Makler's folder, or at a new one.",
    )
  }
  return db
}

/** PGlite's own error says only that it aborted. PostgreSQL prints the cause. */
async function start(dataDir: string): Promise<PGlite> {
  let errorLines: string[] | null = []
  const onStderr = (line: string): boolean => {
    const errorLine = /\b(?:ERROR|FATAL|PANIC|DETAIL): +(.*?)\.?$/.exec(line)?.[1]
    if (errorLine !== undefined) errorLines?.push(errorLine)
    return false
  }
  try {
    return await PGlite.create({ dataDir, startParams: START_PARAMS, extensions: { realFsync }, onStderr })
  } catch (cause) {
    const said =
      errorLines.slice(0, MAX_ERROR_LINES).join('; ') ||
      (cause instanceof Error ? cause.message : JSON.stringify(cause))
    const advice = `If the disk and the files' owner are in order, the database is damaged. ${RESTORE_ADVICE}`
    throw new Error(`PostgreSQL cannot open it: ${said}. ${advice}`, { cause })
  } finally {
    errorLines = null
  }
}

/** Makler's tables are made in one transaction with the record of their migrations. */
async function isAnotherPrograms(db: PGlite): Promise<boolean> {
  const { rows } = await db.query(
    `SELECT FROM pg_tables WHERE schemaname = 'public' AND to_regclass('public._prisma_migrations') IS NULL LIMIT 1`,
  )
  return rows.length > 0
}

/**
 * The database is created in another folder and renamed, so that a crash during the first start leaves no partial
 * one.
 */
async function create(dataDir: string): Promise<void> {
  const draft = `${dataDir}.new`
  fs.rmSync(draft, { recursive: true, force: true })
  fs.mkdirSync(draft, { mode: 0o700 })
  await (await PGlite.create({ dataDir: draft })).close()
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: 'utf8' }))
    syncPath(join(draft, entry))
  syncPath(draft)
  fs.renameSync(draft, dataDir)
}

function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory()
  // Windows cannot flush a folder.
  if (isFolder && process.platform === 'win32') return
  const fd = fs.openSync(path, isFolder ? 'r' : 'r+')
  try {
    fs.fsyncSync(fd)
  } finally {
    fs.closeSync(fd)
  }
}
