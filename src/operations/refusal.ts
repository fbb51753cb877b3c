import type { Text } from '../rules/engine/text.js'

export type RefusalCode =
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NOT_FOUND'
  | 'INVALID_INPUT'
  | 'ILLEGAL_ACTION'
  | 'STALE_DECISION'
  | 'LIMIT_EXCEEDED'
  | 'RATE_LIMITED'
  | 'UNAVAILABLE'
  | 'INTERNAL'

export type RefusalParams = Readonly<
  Record<string, string | number | boolean | readonly string[] | undefined>
>

/** A request that was turned down and changed nothing. All of it is meant for the caller. */
export class Refusal extends Error {
  override readonly name = 'Refusal'

  constructor(
    readonly code: RefusalCode,
    readonly text: Text,
    readonly reason: string,
    readonly params: RefusalParams = {},
  ) {
    super(text.en)
  }

  get retryAfterSeconds(): number | undefined {
    return this.params.retryAfterSeconds as number | undefined
  }
}

/** Every reason that has been declared, with its code. */
export const REASONS = new Map<string, RefusalCode>()

export function declareReason(reason: string, code: RefusalCode): void {
  if (REASONS.has(reason)) throw new Error(`The reason ${reason} is declared twice`)
  REASONS.set(reason, code)
}

/** Declares a refusal with its two wordings, and gives the function that makes it. A released reason never changes. */
export function defineRefusal(code: RefusalCode, reason: string, text: Text): () => Refusal
export function defineRefusal<Params extends RefusalParams>(
  code: RefusalCode,
  reason: string,
  text: (params: Params) => Text,
): (params: Params) => Refusal
export function defineRefusal(
  code: RefusalCode,
  reason: string,
  text: Text | ((params: RefusalParams) => Text),
): (params?: RefusalParams) => Refusal {
  declareReason(reason, code)
  return (params = {}) => new Refusal(code, typeof text === 'function' ? text(params) : text, reason, params)
}

/** Whether a request was turned down through no fault of its own, so that a later try or another server may do. */
export function isUnavailable(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'UNAVAILABLE'
}
