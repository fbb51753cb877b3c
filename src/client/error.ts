/** A refusal by the server, or a failure to get an answer from it. */
export class MaklerError extends Error {
  override readonly name = 'MaklerError'
  /** The kind of cause: one of the API's, such as `NOT_FOUND`, or the client's own `NO_REPLY` or `BAD_REPLY`. */
  readonly code: string
  /** The exact cause, such as `NAME_TAKEN`. */
  readonly reason: string
  /** The values that it is about. */
  readonly params: Readonly<Record<string, unknown>>
  /** How long the server asked to wait, if it did. */
  readonly retryAfterSeconds: number | undefined

  constructor(
    message: string,
    details: {
      code: string
      reason: string
      params?: Readonly<Record<string, unknown>>
      retryAfterSeconds?: number
      cause?: unknown
    },
  ) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause })
    this.code = details.code
    this.reason = details.reason
    this.params = details.params ?? {}
    this.retryAfterSeconds = details.retryAfterSeconds
  }
}
