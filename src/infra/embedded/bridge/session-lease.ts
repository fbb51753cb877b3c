import type { Connection } from './connection.js'
import { asDiskFullError, READ_ONLY } from '../disk.js'
import type { SharedSession } from './shared-session.js'
import { HEADER_BYTES, stringAt, SYNC, typeOf } from './wire.js'

const CHANNEL_AT = HEADER_BYTES + 4

/** One connection's use of the session: from its first request until it is outside any transaction. */
export class SessionLease {
  readonly #session: SharedSession
  readonly #connection: Connection
  readonly #connections: Set<Connection>
  /** Set if the disk is full, which makes this lease read-only. */
  readonly #diskFullReason: string | null
  readonly #replies: Buffer[] = []
  readonly #notifications: Buffer[] = []
  #begun = false
  #changedSettings = false
  #unlistened = false

  constructor(
    session: SharedSession,
    connection: Connection,
    connections: Set<Connection>,
    diskFullReason: string | null,
  ) {
    this.#session = session
    this.#connection = connection
    this.#connections = connections
    this.#diskFullReason = diskFullReason
  }

  /** Runs one request, and returns whether that ended the lease. */
  async run(request: Buffer): Promise<boolean> {
    const type = typeOf(request)
    if (type === 'X') return this.#leave()
    if (!this.#begun) {
      const { settings } = this.#connection
      const error = await this.#session.applySettings(
        this.#diskFullReason ? { ...settings, [READ_ONLY]: 'on' } : settings,
      )
      if (error !== null) {
        this.#connection.refuse('22023', error)
        return false
      }
      this.#begun = true
    }

    let idle = false
    for (const reply of await this.#session.exchange(this.#connection.statements.translate(request))) {
      if (typeOf(reply) !== 'Z') this.#handleReply(reply)
      // PGlite also says ReadyForQuery after an error in mid-batch, where PostgreSQL waits for the Sync.
      else if (type === 'S' || type === 'Q') {
        idle = stringAt(reply).text === 'I'
        this.#replies.push(reply)
      }
    }
    if (idle) await this.#finish()
    if (idle || this.#connection.requests.length === 0) this.#flush()
    return idle
  }

  #handleReply(reply: Buffer): void {
    const type = typeOf(reply)
    if (type === 'C') this.#completed(stringAt(reply).text)
    if (type === 'E') this.#connection.channels.rollBack()
    if (type === '3') this.#connection.statements.closed()
    if (type === 'A') this.#notifications.push(reply)
    else this.#replies.push(this.#diskFullReason ? asDiskFullError(reply, this.#diskFullReason) : reply)
  }

  #completed(tag: string): void {
    const { channels, statements } = this.#connection
    const command = tag.endsWith('LISTEN') && statements.running.shift()
    if (command) channels.request(command)
    if (tag === 'COMMIT') channels.commit()
    if (tag === 'ROLLBACK') channels.rollBack()
    this.#unlistened ||= tag === 'UNLISTEN'
    this.#changedSettings ||= tag === 'SET' || tag === 'RESET'
  }

  async #finish(): Promise<void> {
    this.#connection.channels.commit()
    this.#connection.statements.releaseUnnamed()
    if (this.#changedSettings) await this.#keepSettings()
    if (this.#unlistened) await this.#relisten()
  }

  async #keepSettings(): Promise<void> {
    const own = this.#connection.settings[READ_ONLY] ?? 'off'
    const settings = await this.#session.currentSettings()
    // The connection must not stay read-only when the disk has room again.
    this.#connection.settings = this.#diskFullReason ? { ...settings, [READ_ONLY]: own } : settings
  }

  async #leave(): Promise<true> {
    this.#flush()
    this.#connection.disconnect()
    this.#connections.delete(this.#connection)
    if (this.#begun) await this.#session.abandonTransaction()
    await this.#session.exchange(Buffer.concat([...this.#connection.statements.closeAll(), SYNC]))
    if (this.#unlistened || this.#connection.channels.names.size > 0) await this.#relisten()
    return true
  }

  /**
   * The session listens on behalf of all connections, so after one's UNLISTEN the channels of the others are
   * restored.
   */
  #relisten(): Promise<void> {
    return this.#session.listenOnlyTo([...this.#connections].flatMap(({ channels }) => [...channels.names]))
  }

  #flush(): void {
    if (this.#replies.length > 0) this.#connection.send(Buffer.concat(this.#replies.splice(0)))
    for (const notification of this.#notifications.splice(0)) {
      const channel = stringAt(notification, CHANNEL_AT).text
      for (const each of this.#connections) if (each.channels.names.has(channel)) each.send(notification)
    }
  }
}
