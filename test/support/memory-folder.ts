import { existsSync, mkdtempSync, statfsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const MEMORY = '/dev/shm'
/** A container has 64 MB there unless it is given more. */
const MIN_FREE_BYTES = 4 * 2 ** 30

/**
 * A new folder for a database's thousand files, in memory where there is room. What a killed process leaves is
 * the same as on a disk, and no commit waits for the writes of other tests. The long fault runs keep to the disk.
 */
export function memoryFolder(prefix: string) {
  const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {}
  const inMemory = bavail * bsize >= MIN_FREE_BYTES && process.env.MAKLER_FAULTS !== 'long'
  return mkdtempSync(join(inMemory ? MEMORY : tmpdir(), prefix))
}
