import { MaklerError } from './error.js'
import { cleanToken, endpointOf } from './settings.js'
import type { ClientOptions } from './types.js'
import { wait } from './wait.js'

/** A server that has never answered is more likely a wrong address than one that is restarting. */
const FIRST_CONTACT_SECONDS = 3
const FIRST_WAIT_SECONDS = 0.1
const MAX_WAIT_SECONDS = 5

/** What a client's requests and subscriptions share. */
export class Connection {
  readonly endpoint: string
  token: ClientOptions['token']
  hasBeenReached = false
  isClosed = false
  private readonly calls = new Set<AbortController>()

  constructor(readonly options: ClientOptions) {
    this.endpoint = endpointOf(options.url)
    this.token = typeof options.token === 'string' ? cleanToken(options.token) : options.token
  }

  async headers(isAnonymous = false): Promise<Record<string, string>> {
    const { language } = this.options
    const given = isAnonymous ? undefined : this.token
    const token = typeof given === 'function' ? cleanToken(await given()) : given
    // Without a header of ours, `fetch` would send its own, and the account's language would be overruled.
    return { 'accept-language': language ?? '*', ...(token && { authorization: `Bearer ${token}` }) }
  }

  /** Gives a call a signal of its own, which aborts with the caller's or when the client is closed. */
  begin(outer?: AbortSignal): { signal: AbortSignal; end: () => void } {
    const call = new AbortController()
    const follow = (): void => call.abort(outer?.reason)
    if (this.isClosed) call.abort()
    if (outer?.aborted) follow()
    outer?.addEventListener('abort', follow)
    this.calls.add(call)
    const end = (): void => {
      outer?.removeEventListener('abort', follow)
      this.calls.delete(call)
    }
    return { signal: call.signal, end }
  }

  close(): void {
    this.isClosed = true
    for (const call of this.calls) call.abort()
  }

  /** Gives a function that waits before the next try, longer each time, and throws its error once time is up. */
  backOff(seconds: number, signal: AbortSignal): (error: MaklerError) => Promise<void> {
    let failures = 0
    let failingSince: number | undefined
    return async (error) => {
      failingSince ??= performance.now()
      // The random part keeps the clients of a restarted server from all coming back at once.
      const usual =
        Math.min(MAX_WAIT_SECONDS, FIRST_WAIT_SECONDS * 2 ** failures++) * (0.5 + Math.random() / 2)
      const pause = Math.max(usual, error.retryAfterSeconds ?? 0)
      const isStranger = !this.hasBeenReached && error.retryAfterSeconds === undefined
      const allowed = isStranger ? Math.min(seconds, FIRST_CONTACT_SECONDS) : seconds
      if ((performance.now() - failingSince) / 1000 + pause > allowed) throw error
      this.options.onRetry?.(error, pause)
      await wait(pause, signal)
    }
  }
}

/** Whether the same request may succeed later. */
export function isTransient(error: unknown): error is MaklerError {
  return error instanceof MaklerError && ['NO_REPLY', 'UNAVAILABLE', 'RATE_LIMITED'].includes(error.code)
}
