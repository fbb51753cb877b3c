import { randomBytes } from 'node:crypto'
import { lstatSync, rmSync } from 'node:fs'
import { open, rename } from 'node:fs/promises'
import { dirname } from 'node:path'
import { BackupError } from '../infra/backup/error.js'
import type { Destination } from '../infra/backup/write.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

type Fill<Result> = (destination: Destination) => Promise<Result>

export function toStandardOutput<Result>(fill: Fill<Result>): Promise<Result> {
  const { stdout } = process
  if (stdout.isTTY)
    throw new BackupError(
      'CANNOT_WRITE',
      'A backup is not for a terminal. Redirect it, and give "docker compose exec" the flag -T.',
    )
  // The write's own callback reports an error.
  stdout.on('error', () => undefined)
  const write = (bytes: Buffer): Promise<void> =>
    new Promise((resolve, reject) => stdout.write(bytes, (error) => (error ? reject(error) : resolve())))
  return fill((bytes) => write(bytes).catch(cannotWrite('the backup')))
}

/** The file gets its name only once it is whole and on disk, and only its owner can read it. */
export async function toFile<Result>(path: string, replace: boolean, fill: Fill<Result>): Promise<Result> {
  mustBeFree(path, replace)
  const failed = cannotWrite(path)
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`
  const discard = (): void => rmSync(draft, { force: true })
  const interrupted = (signal: NodeJS.Signals): void => {
    discard()
    process.kill(process.pid, signal)
  }
  const file = await open(draft, 'wx', 0o600).catch(failed)
  for (const signal of SIGNALS) process.once(signal, interrupted)
  try {
    const result = await fill((bytes) => file.writeFile(bytes).catch(failed))
    await file.sync().catch(failed)
    mustBeFree(path, replace)
    await rename(draft, path).catch(failed)
    await syncFolder(dirname(path))
    return result
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupted)
    await file.close()
    discard()
  }
}

function mustBeFree(path: string, replace: boolean): void {
  const existing = lstatSync(path, { throwIfNoEntry: false })
  if (!existing) return
  if (!existing.isFile())
    throw new BackupError(
      'CANNOT_WRITE',
      `${path} is not a plain file. Name a file, or - for standard output.`,
    )
  if (!replace)
    throw new BackupError(
      'FILE_EXISTS',
      `${path} already exists. Choose another name, or replace it with --force.`,
    )
}

/** Windows and some network file systems cannot do this, which is no reason to lose a backup. */
async function syncFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => null)
  await folder?.sync().catch(() => undefined)
  await folder?.close()
}

function cannotWrite(what: string): (cause: unknown) => never {
  return (cause) => {
    throw new BackupError('CANNOT_WRITE', `Cannot write ${what}: ${(cause as Error).message}`, cause)
  }
}
