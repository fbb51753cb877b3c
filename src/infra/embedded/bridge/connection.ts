import type { Socket } from 'node:net'
import { Channels } from './channels.js'
import { ASK_PASSWORD, hasPassword, NO_ENCRYPTION, readStartup, type SessionSettings } from './handshake.js'
import { MessageReader } from './reader.js'
import { Statements } from './statements.js'
import { fatalError, TERMINATE, typeOf } from './wire.js'

/** Any other message would make PostgreSQL end the session, which all connections share. */
const REQUEST_TYPES = 'QPBDECHSX'

export interface ConnectionOptions {
  password: string | null
  startupReply: Buffer
  onRequests(connection: Connection): void
}

/** One client: its socket, its waiting requests, and what PostgreSQL would keep in its session. */
export class Connection {
  /** The last request of every connection is a Terminate, however its socket ended. */
  readonly requests: Buffer[] = []
  readonly statements = new Statements()
  readonly channels = new Channels()
  settings: SessionSettings = {}
  readonly #socket: Socket
  readonly #options: ConnectionOptions
  readonly #reader = new MessageReader()
  #phase: 'startup' | 'password' | 'ready' | 'ended' = 'startup'

  constructor(socket: Socket, options: ConnectionOptions) {
    this.#socket = socket
    this.#options = options
    socket.on('data', (chunk) => this.#receive(chunk))
    socket.on('error', () => socket.destroy())
    socket.on('close', () => {
      this.#end()
      options.onRequests(this)
    })
  }

  send(bytes: Buffer): void {
    if (this.#socket.writable) this.#socket.write(bytes)
  }

  /** Ends the connection, and drops the requests that have not run. */
  disconnect(): void {
    this.#socket.destroySoon()
    this.#phase = 'ended'
    this.requests.splice(0, Infinity, TERMINATE)
  }

  refuse(sqlState: string, reason: string): void {
    this.send(fatalError(sqlState, reason))
    this.disconnect()
  }

  #end(): void {
    if (this.#phase !== 'ended') this.requests.push(TERMINATE)
    this.#phase = 'ended'
  }

  #receive(chunk: Buffer): void {
    this.#reader.push(chunk)
    try {
      for (let bytes = this.#next(); bytes; bytes = this.#next()) this.#handle(bytes)
    } catch (error) {
      this.refuse('08P01', (error as Error).message)
    }
    this.#options.onRequests(this)
  }

  #next(): Buffer | null {
    if (this.#phase === 'ended') return null
    return this.#reader.next(this.#phase === 'startup' ? 'startup' : 'typed')
  }

  #handle(bytes: Buffer): void {
    if (this.#phase === 'startup') return this.#start(bytes)
    if (this.#phase === 'password') {
      if (hasPassword(bytes, this.#options.password ?? '')) return this.#admit()
      return this.refuse('28P01', 'password authentication failed')
    }
    const type = typeOf(bytes)
    if (!REQUEST_TYPES.includes(type)) throw new Error(`unsupported message type ${JSON.stringify(type)}`)
    if (type === 'X') this.#end()
    else this.requests.push(bytes)
  }

  #start(packet: Buffer): void {
    const startup = readStartup(packet)
    if (startup.kind === 'encryption') return this.send(NO_ENCRYPTION)
    if (startup.kind === 'unsupported') return this.refuse('0A000', 'unsupported start-up request')
    this.settings = startup.settings
    if (this.#options.password === null) return this.#admit()
    this.#phase = 'password'
    this.send(ASK_PASSWORD)
  }

  #admit(): void {
    this.#phase = 'ready'
    this.send(this.#options.startupReply)
  }
}
