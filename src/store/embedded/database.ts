import fs from 'node:fs'
import { join } from 'node:path'
import { PGlite, type Extension } from '@electric-sql/pglite'

/** The part of Emscripten's NODEFS that is patched below. It is internal, so PGlite is pinned. */
interface NodeFs {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number }
  realPath(node: unknown): string
}

/** The number that WASI gives to EIO. */
const IO_ERROR = 29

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

/** Opens the database in `folder`, creating it on first use. The caller must hold the folder's lock. */
export async function openDatabase(folder: string): Promise<PGlite> {
  const dataDir = join(folder, 'pgdata')
  if (!fs.existsSync(dataDir)) {
    await create(dataDir)
    syncPath(folder)
  }
  // PGlite would quietly write a new database over what is left of this one.
  if (!fs.existsSync(join(dataDir, 'PG_VERSION'))) throw new Error('pgdata/PG_VERSION is missing')
  return PGlite.create({ dataDir, startParams: START_PARAMS, extensions: { realFsync } })
}

/** Built aside and renamed, so that a crash during the first start leaves no half of a database. */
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
