export type BackupErrorCode =
  | 'NOT_A_BACKUP'
  | 'BACKUP_DAMAGED'
  | 'BACKUP_TOO_NEW'
  | 'MIGRATION_DIFFERS'
  | 'DATABASE_NOT_EMPTY'
  | 'SERVER_RUNNING'
  | 'NOTHING_TO_SAVE'
  | 'SOURCE_CHANGED'
  | 'FILE_EXISTS'
  | 'CANNOT_READ'
  | 'CANNOT_WRITE'
  | 'CANNOT_LOAD'

/** A backup or a restore that failed and changed nothing. The message begins with the code, for scripts. */
export class BackupError extends Error {
  override readonly name = 'BackupError'

  constructor(
    readonly code: BackupErrorCode,
    reason: string,
    cause?: unknown,
  ) {
    super(`${code}: ${reason}`, { cause })
  }
}
