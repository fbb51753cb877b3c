import { MaklerError } from './error.js'

export interface Reply<Data> {
  readonly data?: Data | null
  readonly errors?: readonly ReplyError[]
}

export interface ReplyError {
  readonly message: string
  readonly extensions?: Partial<Pick<MaklerError, 'code' | 'reason' | 'params' | 'retryAfterSeconds'>>
}

/** The first of a reply's errors. */
export function refusalOf({ message, extensions }: ReplyError, retryAfterSeconds?: number): MaklerError {
  return new MaklerError(message, {
    code: 'BAD_REPLY',
    reason: 'NOT_MAKLER',
    retryAfterSeconds,
    ...extensions,
  })
}

export function noReply(
  endpoint: string,
  why: string,
  more: { cause?: unknown; retryAfterSeconds?: number },
): MaklerError {
  return new MaklerError(`${endpoint} cannot be reached: ${why}.`, {
    code: 'NO_REPLY',
    reason: 'UNREACHABLE',
    ...more,
  })
}
