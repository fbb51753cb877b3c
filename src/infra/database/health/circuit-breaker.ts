import { once } from 'node:events'
import { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type postgres from 'postgres'
import { connectSql, type Sql, type Target, urlOf } from '../connect.js'
import { SilenceDetector } from './silence-detector.js'
import { HealthMonitor } from '../../health-monitor.js'

const TICK_MS = 500
/** Counted in ticks and not by the clock, so that a pause of this process is not taken for a dead database. */
const SILENT_TICKS = 6
/**
 * When to reconnect the probe, whose connection may be the only one that is lost. The wait grows each time, in case
 * the server is just slow.
 */
const RECONNECT_TICKS = 3
const TOO_MANY_CONNECTIONS = '53300'

/**
 * Makes calls fail fast when the database hangs. It creates the sockets of every client, and probes the database on
 * one of its own. While the probe fails, all sockets are closed and new ones are refused. While it succeeds, only a
 * socket that has fallen silent is closed.
 */
export class CircuitBreaker extends HealthMonitor {
  readonly #sockets = new Set<Socket>()
  readonly #probe: Sql
  readonly #silence: SilenceDetector
  #probeSocket: Socket | undefined
  #closed = false

  constructor(url: Target) {
    super()
    this.#probe = connectSql(url, {
      max: 1,
      max_lifetime: null,
      backoff: () => 0.1,
      socket: (...target) => connectSocket((this.#probeSocket = this.#track(new Socket())), ...target),
    })
    this.#silence = new SilenceDetector(this.#probe, urlOf(url).idleSeconds, (socket) => {
      socket.destroy(connectionRefused())
      this.emit('cut')
    })
    void this.#keepProbing()
  }

  /** The socket factory for `pg`, which connects the socket itself. */
  readonly stream = (): Socket => {
    const socket = this.#track(new Socket())
    this.#silence.add(socket)
    if (!this.up) socket.connect = () => (setImmediate(() => socket.destroy(connectionRefused())), socket)
    return socket
  }

  /** The socket factory for the `postgres` client. */
  readonly socket = (
    options: postgres.ParsedOptions,
    host: string,
    port: number,
  ): Promise<postgres.SocketLike> => connectSocket(this.stream(), options, host, port)

  /** Close the breaker after the clients, since it keeps them from waiting for ever while they close. */
  close(): Promise<void> {
    this.#closed = true
    this.#silence.close()
    return this.#probe.end({ timeout: 0 })
  }

  async #keepProbing(): Promise<void> {
    for (;;) {
      const failure = await this.#ask()
      if (this.#closed) return
      if (failure) this.#trip(failure)
      else this.markUp()
      await tick()
    }
  }

  /** A probe that is slow while others get their answers means a busy server, not a dead one. */
  async #ask(): Promise<Error | null> {
    const query = async (): Promise<Error | null> => {
      const standby = await this.#probe`SELECT WHERE current_setting('transaction_read_only')::bool`
      return standby.count > 0 ? new Error('The database is read-only.') : null
    }
    // Retry once, since the first query may have lost only its own connection.
    const ask = (): Promise<Error | null> => query().catch(query).catch(ignoreTooManyConnections)
    let outcome = ask()
    let reconnectAt = RECONNECT_TICKS
    for (let silent = 0, waited = 1; silent < SILENT_TICKS; waited++) {
      const before = this.#bytesRead()
      const answer = await Promise.race([outcome, tick()])
      if (answer !== undefined) return answer
      silent = this.#bytesRead() > before ? 0 : silent + 1
      if (waited < reconnectAt) continue
      reconnectAt += 2 * waited
      if (silent >= RECONNECT_TICKS) this.#silence.suspectAll()
      this.#probeSocket?.destroy(connectionRefused())
      outcome = ask()
    }
    return new Error(`No answer came in ${(SILENT_TICKS * TICK_MS) / 1000} seconds.`)
  }

  #trip(failure: Error): void {
    this.markDown(failure)
    for (const socket of this.#sockets) socket.destroy(connectionRefused())
  }

  #bytesRead(): number {
    return [...this.#sockets].reduce((sum, { bytesRead }) => sum + bytesRead, 0)
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket)
    // A client that has moved on to TLS no longer listens for this socket's errors.
    return socket.on('error', () => undefined).once('close', () => this.#sockets.delete(socket))
  }
}

async function connectSocket(
  socket: Socket,
  { path }: postgres.ParsedOptions,
  host: string,
  port: number,
): Promise<postgres.SocketLike> {
  await once(socket.connect(path ? { path } : { host, port }), 'connect')
  // The two types differ only in how they declare `end`.
  return socket.setNoDelay(true) as postgres.SocketLike
}

/** A server with no connection to spare still serves those that it has. */
function ignoreTooManyConnections(error: unknown): Error | null {
  const failure = error as NodeJS.ErrnoException
  return failure.code === TOO_MANY_CONNECTIONS ? null : failure
}

function tick(): Promise<undefined> {
  return sleep(TICK_MS, undefined, { ref: false })
}

/** Every client pauses before it retries after an ECONNREFUSED. */
function connectionRefused(): Error {
  return Object.assign(new Error('The database does not answer.'), { code: 'ECONNREFUSED' })
}
