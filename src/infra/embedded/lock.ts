import { closeSync, existsSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const LOCK_FILE = 'lock'
/** `isLocked` holds the lock for an instant, so a starting server tries several times. */
const ATTEMPTS = 5
const RETRY_MS = 40

export class FolderInUseError extends Error {
  override name = 'FolderInUseError'

  constructor(folder: string) {
    super(
      `Another Makler process is using the data folder ${folder}. Stop it, point MAKLER_DATA at ` +
        'another folder, or set DATABASE_URL to run several servers on PostgreSQL.',
    )
  }
}

/** Takes the kernel's lock on the folder, which ends with the process. Returns the function that releases it. */
export async function lockFolder(folder: string): Promise<() => void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const release = await acquire(folder, { shared: false })
    if (release) return release
    await sleep(RETRY_MS)
  }
  throw new FolderInUseError(folder)
}

export async function isLocked(folder: string): Promise<boolean> {
  if (!existsSync(join(folder, LOCK_FILE))) return false
  const release = await acquire(folder, { shared: true })
  release?.()
  return release === null
}

async function acquire(folder: string, mode: { shared: boolean }): Promise<(() => void) | null> {
  // Loaded late: a platform without this native module can still run on PostgreSQL.
  const { tryLock } = await import('fs-native-extensions')
  const fd = openSync(join(folder, LOCK_FILE), 'a+', 0o600)
  let taken = false
  try {
    taken = tryLock(fd, mode)
  } finally {
    if (!taken) closeSync(fd)
  }
  return taken ? () => closeSync(fd) : null
}
