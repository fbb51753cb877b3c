import pLimit from 'p-limit'
import { createClient } from '../client.js'
import { MaklerError } from '../error.js'
import type { Client, Variables } from '../types.js'
import { wait } from '../wait.js'
import type { BotOptions } from './options.js'

/** A move with its observation counts as about three requests, and a token may make 500 a second. */
const MAX_REQUESTS_PER_SECOND = 100
const MAX_REQUESTS_AT_ONCE = 8
/** A problem that lasts is reported again after this long. */
const REPEAT_WARNING_MS = 60_000

/** What the parts of a running bot share: its requests, its messages and its end. */
export class Session {
  readonly client: Client
  readonly log: (message: string) => void
  readonly warn: (message: string) => void
  /** Why the bot cannot go on, if it cannot. */
  fatal: MaklerError | undefined
  private readonly stopping = new AbortController()
  private readonly limit = pLimit(MAX_REQUESTS_AT_ONCE)
  private readonly warnings = new Set<string>()
  private warningsSince = 0
  private nextRequestAt = 0

  constructor(readonly options: BotOptions) {
    const { url, token, log = console.log, warn = console.error } = options
    this.log = log
    this.warn = warn
    this.client = createClient({
      url,
      token,
      language: 'en',
      retrySeconds: Infinity,
      onRetry: (error) => this.warnOfRetry(error),
    })
  }

  get signal(): AbortSignal {
    return this.stopping.signal
  }

  stop(): void {
    this.stopping.abort()
    this.client.close()
  }

  /** Every request of a bot is safe to repeat. They go in order, so a quick game cannot starve the others. */
  send<Data>(query: string, variables?: Variables): Promise<Data> {
    return this.limit(async () => {
      this.signal.throwIfAborted()
      const now = performance.now()
      const at = Math.max(now, this.nextRequestAt)
      this.nextRequestAt = at + 1000 / MAX_REQUESTS_PER_SECOND
      if (at > now) await wait((at - now) / 1000)
      return this.client.request<Data>(query, variables, { repeatable: true })
    })
  }

  /** For a request with an hourly rate of its own: waiting that out in the queue would hold up the games. */
  async sendOnce(query: string, variables: Variables): Promise<void> {
    const { url, token } = this.options
    const client = createClient({ url, token, language: 'en', retrySeconds: 0 })
    await client.request(query, variables, { signal: this.signal })
  }

  /** Runs a task and reports its failure. Only a token that no longer works stops the bot. */
  async attempt(subject: string, task: () => Promise<unknown>): Promise<void> {
    try {
      await task()
    } catch (error) {
      if (this.signal.aborted) return
      if (!endsAccess(error))
        return this.warnOnce(`${subject}: ${error instanceof Error ? error.message : String(error)}`)
      this.fatal = error
      this.stop()
    }
  }

  /** Runs a task now, and again so long after each run, until the bot stops. */
  async every(seconds: number, subject: string, task: () => Promise<unknown>): Promise<void> {
    while (!this.signal.aborted) {
      await this.attempt(subject, task)
      await wait(seconds, this.signal)
    }
  }

  warnOfRetry({ message, code }: MaklerError): void {
    // One outage has many wordings.
    this.warnOnce(`${message} Trying again.`, code)
  }

  private warnOnce(message: string, key = message): void {
    if (performance.now() - this.warningsSince > REPEAT_WARNING_MS) this.warnings.clear()
    if (this.warnings.has(key)) return
    if (this.warnings.size === 0) this.warningsSince = performance.now()
    this.warnings.add(key)
    this.warn(message)
  }
}

function endsAccess(error: unknown): error is MaklerError {
  return (
    error instanceof MaklerError && (error.code === 'UNAUTHENTICATED' || error.reason === 'ACCOUNT_SUSPENDED')
  )
}

export function hasCode(error: unknown, ...codes: string[]): error is MaklerError {
  return error instanceof MaklerError && codes.includes(error.code)
}
