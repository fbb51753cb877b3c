import { sqlStateOf } from './outage.js'

export const DISK_FULL_STATE = '53100'

/** Whether a statement failed because the database's disk has no room, as either client reports it. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  return [(error as NodeJS.ErrnoException).code, sqlStateOf(error)].includes(DISK_FULL_STATE)
}
