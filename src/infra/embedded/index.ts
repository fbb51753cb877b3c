import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Bridge } from './bridge/bridge.js'
import { openDatabase } from './database.js'
import { diskFullReason } from './disk.js'
import { openEndpoint, type Transport } from './endpoint.js'
import { checkDataFolder } from './folder-check.js'
import { startupReply } from './bridge/handshake.js'
import { FolderInUseError, isLocked, lockFolder } from './lock.js'
import { SharedSession } from './bridge/shared-session.js'
import { scheduleMaintenance } from './maintenance.js'

export { checkDataFolder } from './folder-check.js'
export { FolderInUseError } from './lock.js'

export interface Embedded {
  /** A PostgreSQL url, good for as long as this database runs. */
  url: string
  close(): Promise<void>
}

export interface EmbeddedOptions {
  /** How long a silent connection may keep a transaction open, and so block all others. */
  idleTransactionMs?: number
  maintenanceIntervalMs?: number
  transport?: Transport
}

/** Holds the socket and its url, which are valid only while the database runs. */
const RUN_FOLDER = 'run'
const URL_FILE = join(RUN_FOLDER, 'url')

/** Runs PostgreSQL inside this process, on the data in `folder`. Only one process may do so at a time. */
export async function startEmbedded(folder: string, options: EmbeddedOptions = {}): Promise<Embedded> {
  const root = resolve(folder)
  const undo: (() => unknown)[] = []
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= unwind(undo))
  try {
    checkDataFolder(root)
    mkdirSync(root, { recursive: true, mode: 0o700 })
    undo.push(await lockFolder(root))
    return { url: await serve(root, options, undo), close }
  } catch (cause) {
    await close()
    if (cause instanceof FolderInUseError) throw cause
    const reason = cause instanceof Error ? cause.message : JSON.stringify(cause)
    throw new Error(`Cannot start the embedded database in ${root}: ${reason}`, { cause })
  }
}

/** The url of the database that some process is running on `folder`, or null if none is ready. */
export async function findEmbedded(folder: string): Promise<string | null> {
  const file = join(folder, URL_FILE)
  return (await isLocked(folder)) && existsSync(file) ? readFileSync(file, 'utf8') : null
}

async function serve(root: string, options: EmbeddedOptions, undo: (() => unknown)[]): Promise<string> {
  const {
    idleTransactionMs = 10_000,
    maintenanceIntervalMs = 60_000,
    transport = process.platform === 'win32' ? 'loopback' : 'socket',
  } = options
  const runFolder = join(root, RUN_FOLDER)
  const clear = (): void => rmSync(runFolder, { recursive: true, force: true })
  clear()
  mkdirSync(runFolder, { mode: 0o700 })
  undo.push(clear)

  const db = await openDatabase(root)
  let failed = false
  // A clean shutdown would write a checkpoint, which would mark as stored pages that may never have reached the disk.
  undo.push(() => failed || db.close())
  const { rows } = await db.query<{ version: string; pid: number }>(
    `SELECT current_setting('server_version') AS version, pg_backend_pid() AS pid`,
  )

  const endpoint = await openEndpoint(transport, runFolder)
  const bridge = new Bridge(new SharedSession(db), {
    password: endpoint.password,
    startupReply: startupReply(rows[0]?.version ?? '', rows[0]?.pid ?? 0),
    idleTransactionMs,
    diskFullReason: () => diskFullReason(root),
    onFailure: (cause) => {
      failed = true
      const reason = diskFullReason(root)
      const advice = reason ? `, and ${reason}. Make room, and restart` : '; a restart will recover it'
      crash(new Error(`The embedded database in ${root} failed${advice}`, { cause }))
    },
  })
  endpoint.server.on('connection', (socket) => bridge.accept(socket))
  undo.push(() => {
    endpoint.close()
    return bridge.close()
  })
  undo.push(scheduleMaintenance(endpoint.url, maintenanceIntervalMs, () => diskFullReason(root) === null))

  const urlFile = join(root, URL_FILE)
  writeFileSync(`${urlFile}.new`, endpoint.url, { mode: 0o600 })
  renameSync(`${urlFile}.new`, urlFile)
  return endpoint.url
}

/** Runs the steps last to first; one that throws does not stop the rest. */
async function unwind(steps: (() => unknown)[]): Promise<void> {
  try {
    await steps.pop()?.()
  } finally {
    if (steps.length > 0) await unwind(steps)
  }
}

/** Ends the process, as PostgreSQL does after a panic: only replaying the write-ahead log makes the data safe again. */
function crash(error: Error): void {
  process.nextTick(() => {
    throw error
  })
}
