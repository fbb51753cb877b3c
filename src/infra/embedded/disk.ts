import fs from 'node:fs'
import { DISK_FULL_STATE } from '../database/disk-full.js'
import { errorField, statementError, typeOf } from './bridge/wire.js'

const MB = 2 ** 20
/** PostgreSQL panics if it cannot make the next 16 MB of write-ahead log, so writing stops before that. */
export const MIN_FREE_BYTES = 20 * MB
const MIN_FREE_INODES = 16

/** While the disk is full, every transaction runs with this setting on. */
export const READ_ONLY = 'default_transaction_read_only'
const READ_ONLY_STATE = '25006'

/** Returns a message if the disk of `folder` is full, and otherwise null. */
export function diskFullReason(folder: string, neededBytes = MIN_FREE_BYTES): string | null {
  const { bavail, bsize, blocks, ffree, files } = usageOf(folder)
  // A file system that keeps no count reports a total of 0.
  if (files > 0 && ffree < MIN_FREE_INODES) return 'the disk is full: it has no inodes left for new files'
  if (blocks === 0 || bavail * bsize >= neededBytes) return null
  const free = Math.floor((bavail * bsize) / MB)
  return `the disk is full: it has ${free} MB free, and the database needs ${neededBytes / MB} MB`
}

/** Replaces PostgreSQL's "read-only transaction" error by the real cause. Other replies pass unchanged. */
export function asDiskFullError(reply: Buffer, reason: string): Buffer {
  const isRefusedWrite = typeOf(reply) === 'E' && errorField(reply, 'C') === READ_ONLY_STATE
  return isRefusedWrite ? statementError(DISK_FULL_STATE, reason) : reply
}

/** A disk that cannot be measured is assumed to have room. */
function usageOf(folder: string): Record<'bavail' | 'bsize' | 'blocks' | 'ffree' | 'files', number> {
  try {
    return fs.statfsSync(folder)
  } catch {
    return { bavail: 0, bsize: 0, blocks: 0, ffree: 0, files: 0 }
  }
}
