import { type Connection, isTransient } from './connection.js'
import { MaklerError } from './error.js'
import { noReply, refusalOf, type Reply } from './reply.js'
import type { RequestOptions, Variables } from './types.js'

const DEFAULT_RETRY_SECONDS = 90
const TIMEOUT_SECONDS = 30

export interface SendOptions extends RequestOptions {
  /** It has one mutation, so a refusal for a rate means that nothing was done. */
  readonly isSingle?: boolean
  /** It goes without the token, which may be one that no longer works. */
  readonly isAnonymous?: boolean
}

/** Sends a query or a mutation, and sends it again where that is safe. */
export async function request<Data>(
  connection: Connection,
  query: string,
  variables: Variables = {},
  // A query that merely has this word in it loses its repeats, which is the safe mistake.
  { repeatable = !/\bmutation\b/.test(query), isSingle, isAnonymous, signal: outer }: SendOptions = {},
): Promise<Data> {
  const body = JSON.stringify({ query, variables })
  const { signal, end } = connection.begin(outer)
  const backOff = connection.backOff(connection.options.retrySeconds ?? DEFAULT_RETRY_SECONDS, signal)
  try {
    for (;;) {
      const outcome = await post<Data>(connection, await connection.headers(isAnonymous), body, signal)
      if ('data' in outcome) return outcome.data
      const { error, mayHaveRun } = outcome
      const didNothing = error.code === 'RATE_LIMITED' && (isSingle || !mayHaveRun)
      if (!isTransient(error) || !(repeatable || didNothing)) throw error
      await backOff(error)
    }
  } finally {
    end()
  }
}

type Outcome<Data> = { data: Data } | { error: MaklerError; mayHaveRun: boolean }

async function post<Data>(
  connection: Connection,
  headers: Record<string, string>,
  body: string,
  signal: AbortSignal,
): Promise<Outcome<Data>> {
  signal.throwIfAborted()
  const attempt = new AbortController()
  const abort = (): void => attempt.abort(new Error(`no reply came in ${TIMEOUT_SECONDS} seconds`))
  const timer = setTimeout(abort, TIMEOUT_SECONDS * 1000)
  signal.addEventListener('abort', abort)
  try {
    const response = await fetch(connection.endpoint, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body,
      // Following one would turn the request into a GET, without its token.
      redirect: 'manual',
      signal: attempt.signal,
    })
    return outcomeOf(connection, response, parseReply<Data>(await response.text()))
  } catch (cause) {
    signal.throwIfAborted()
    return { error: noReply(connection.endpoint, describeFailure(cause), { cause }), mayHaveRun: true }
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', abort)
  }
}

function parseReply<Data>(text: string): Reply<Data> {
  try {
    return (JSON.parse(text) as Reply<Data> | null) ?? {}
  } catch {
    return {}
  }
}

function outcomeOf<Data>(
  connection: Connection,
  response: Response,
  { data, errors }: Reply<Data>,
): Outcome<Data> {
  const [first] = errors ?? []
  const isOurs = first ? first.extensions?.reason !== undefined : Boolean(data)
  if (!isOurs)
    return { error: foreignReply(connection.endpoint, response), mayHaveRun: response.status !== 429 }
  connection.hasBeenReached = true
  if (!first) return { data: data as Data }
  return { error: refusalOf(first, retryAfterOf(response)), mayHaveRun: data !== undefined }
}

/** A reply from a proxy, or from whatever else is at that address. */
function foreignReply(endpoint: string, response: Response): MaklerError {
  const { status, headers } = response
  const retryAfterSeconds = retryAfterOf(response)
  if (status === 429) {
    const details = { code: 'RATE_LIMITED', reason: 'TOO_MANY_REQUESTS', retryAfterSeconds }
    return new MaklerError(`${endpoint} has had too many requests.`, details)
  }
  if (status >= 500) return noReply(endpoint, `its status is ${status}`, { retryAfterSeconds })
  const target = headers.get('location')
  const what = target ? `it redirects to ${target}` : `its status is ${status}`
  return new MaklerError(`${endpoint} does not answer as a Makler server: ${what}. Check the address.`, {
    code: 'BAD_REPLY',
    reason: 'NOT_MAKLER',
  })
}

/** The header holds seconds or a date. */
function retryAfterOf({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? ''
  const seconds = /^\d+$/.test(value) ? Number(value) : (Date.parse(value) - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds)
}

/** Node says only "fetch failed", and keeps the reason in `cause`. */
function describeFailure(error: unknown): string {
  const { message, code, cause } = error as Error & { code?: string }
  return cause ? describeFailure(cause) : message.trim() || String(code)
}
