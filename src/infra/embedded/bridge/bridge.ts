import type { Socket } from 'node:net'
import { Connection, type ConnectionOptions } from './connection.js'
import type { SharedSession } from './shared-session.js'
import { SessionLease } from './session-lease.js'

export interface BridgeOptions extends Omit<ConnectionOptions, 'onRequests'> {
  idleTransactionMs: number
  /** Called before each transaction. */
  diskFullReason(): string | null
  onFailure(error: unknown): void
}

/** Shares PGlite's one session among many connections, one transaction at a time, in order of arrival. */
export class Bridge {
  readonly #session: SharedSession
  readonly #options: BridgeOptions
  readonly #connections = new Set<Connection>()
  readonly #waiting = new Set<Connection>()
  #serving: Promise<void> | null = null
  #wake: (() => void) | null = null
  #holder: Connection | null = null
  #failed = false

  constructor(session: SharedSession, options: BridgeOptions) {
    this.#session = session
    this.#options = options
  }

  accept(socket: Socket): void {
    const connection = new Connection(socket, { ...this.#options, onRequests: (c) => this.#enqueue(c) })
    this.#connections.add(connection)
  }

  /** Disconnects everyone and rolls back what is unfinished. */
  async close(): Promise<void> {
    for (const connection of this.#connections) {
      // No error is sent: a pool's `end()` returns before its sockets close, and would report one.
      connection.disconnect()
      this.#enqueue(connection)
    }
    await this.#serving
  }

  #enqueue(connection: Connection): void {
    if (connection.requests.length === 0 || !this.#connections.has(connection)) return
    if (this.#failed) return this.#reject(connection)
    if (connection === this.#holder) return this.#wake?.()
    this.#waiting.add(connection)
    this.#serving ??= this.#serve()
  }

  #reject(connection: Connection): void {
    connection.refuse('57P02', 'the embedded database has failed')
  }

  async #serve(): Promise<void> {
    try {
      for (const connection of this.#waiting) {
        this.#waiting.delete(connection)
        await this.#serveTransaction(connection)
        this.#enqueue(connection)
      }
    } catch (error) {
      this.#failed = true
      for (const connection of this.#connections) this.#reject(connection)
      this.#options.onFailure(error)
    }
    this.#serving = null
  }

  async #serveTransaction(connection: Connection): Promise<void> {
    const lease = new SessionLease(
      this.#session,
      connection,
      this.#connections,
      this.#options.diskFullReason(),
    )
    this.#holder = connection
    for (;;) {
      const request = connection.requests.shift()
      if (!request) await this.#awaitRequest(connection)
      else if (await lease.run(request)) break
    }
    this.#holder = null
  }

  /** All other connections are blocked meanwhile, so one that idles in a transaction is closed. */
  async #awaitRequest(connection: Connection): Promise<void> {
    let timer: NodeJS.Timeout | undefined
    await new Promise<void>((resolve) => {
      this.#wake = resolve
      // Sockets are polled before immediates, so a stalled event loop is not taken for an idle client.
      timer = setTimeout(() => setImmediate(resolve), this.#options.idleTransactionMs)
    })
    clearTimeout(timer)
    if (connection.requests.length === 0) {
      connection.refuse('25P03', 'terminating connection due to idle-in-transaction timeout')
    }
  }
}
