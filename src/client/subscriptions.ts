import { type Client as Socket, createClient as createSocket } from 'graphql-ws'
import NodeWebSocket from 'ws'
import { type Connection, isTransient } from './connection.js'
import { MaklerError } from './error.js'
import { noReply, refusalOf, type Reply, type ReplyError } from './reply.js'
import type { CallOptions, Variables } from './types.js'

const PING_MS = 10_000
/** The close code for a message that is too large, which would only be sent again. */
const TOO_LARGE = 1009

/** A client's subscriptions. They share one WebSocket, which is open only while there are any. */
export class Subscriptions {
  private shared: { headers: string; socket: Socket } | undefined

  constructor(private readonly connection: Connection) {}

  async *run<Data>(
    query: string,
    variables: Variables | (() => Variables) = {},
    { signal: outer }: CallOptions = {},
  ): AsyncGenerator<Data, void> {
    const { connection } = this
    const { signal, end } = connection.begin(outer)
    let backOff = connection.backOff(Infinity, signal)
    try {
      while (!signal.aborted) {
        const headers = await connection.headers()
        const payload = { query, variables: typeof variables === 'function' ? variables() : variables }
        try {
          for await (const data of this.attempt<Data>(headers, payload, signal)) {
            backOff = connection.backOff(Infinity, signal)
            yield data
          }
          return
        } catch (error) {
          if (isTransient(error)) await backOff(error)
          else if (!(await this.hasNewToken(error, headers))) throw error
        }
      }
    } finally {
      end()
    }
  }

  /** One run of a subscription, on one connection. */
  private async *attempt<Data>(
    headers: Record<string, string>,
    payload: { query: string; variables: Variables },
    signal: AbortSignal,
  ): AsyncGenerator<Data, void> {
    const socket = this.socketFor(headers)
    const replies = socket.iterate<Data>(payload)
    const stop = (why: unknown): void => {
      void replies.throw?.(why)
      void replies.return?.()
    }
    const isAborted = (): boolean => signal.aborted
    // After a normal closure graphql-ws would subscribe again by itself, from the first cursor.
    const stopListening = socket.on('closed', stop)
    signal.addEventListener('abort', stop)
    try {
      if (isAborted()) return
      for await (const { data, errors } of replies as AsyncIterable<Reply<Data>>) {
        if (isAborted()) return
        if (errors?.[0]) throw refusalOf(errors[0])
        yield data as Data
      }
    } catch (failure) {
      if (!isAborted()) throw this.errorOf(failure)
    } finally {
      stopListening()
      signal.removeEventListener('abort', stop)
      void replies.return?.()
    }
  }

  /** graphql-ws fails with a list of GraphQL errors, or with the socket's event. */
  private errorOf(failure: unknown): MaklerError {
    if (failure instanceof MaklerError) return failure
    if (Array.isArray(failure)) return refusalOf(failure[0] as ReplyError)
    const { code, reason, message } = failure as { code?: unknown; reason?: string; message?: string }
    if (code === TOO_LARGE)
      return new MaklerError('The subscription is too large.', {
        code: 'LIMIT_EXCEEDED',
        reason: 'BODY_TOO_LARGE',
      })
    return noReply(this.connection.endpoint, reason || message || 'the WebSocket was closed', {
      cause: failure,
    })
  }

  private async hasNewToken(error: unknown, used: Record<string, string>): Promise<boolean> {
    if (!(error instanceof MaklerError) || error.code !== 'UNAUTHENTICATED') return false
    return (await this.connection.headers()).authorization !== used.authorization
  }

  /** A socket is signed in once, so a new token needs a new one. */
  private socketFor(connectionParams: Record<string, string>): Socket {
    const headers = JSON.stringify(connectionParams)
    if (this.shared?.headers === headers) return this.shared.socket
    let silence: ReturnType<typeof setTimeout> | undefined
    const socket = createSocket({
      url: this.connection.endpoint.replace(/^http/, 'ws'),
      // Node has a WebSocket of its own only from version 22. For a browser, `ws` is an empty stand-in.
      webSocketImpl: (globalThis as { WebSocket?: unknown }).WebSocket ?? NodeWebSocket,
      connectionParams,
      retryAttempts: 0,
      keepAlive: PING_MS,
      connectionAckWaitTimeout: PING_MS,
      on: {
        connected: () => (this.connection.hasBeenReached = true),
        // A connection that was cut without a word shows only as a ping with no answer.
        ping(isReceived) {
          if (!isReceived) silence = setTimeout(() => socket.terminate(), PING_MS)
        },
        pong: () => clearTimeout(silence),
        closed: () => clearTimeout(silence),
      },
    })
    this.shared = { headers, socket }
    return socket
  }
}
