import type { Connection } from './connection.js'
import { blameDisk, READ_ONLY } from './disk.js'
import type { Session } from './session.js'
import { HEADER_BYTES, stringAt, SYNC, typeOf } from './wire.js'

const CHANNEL_AT = HEADER_BYTES + 4

/** One connection's use of the session: from its first request until it is outside any transaction. */
export class Turn {
  readonly #session: Session
  readonly #connection: Connection
  readonly #everyone: Set<Connection>
  /** Set if the disk is full, which makes this turn read-only. */
  readonly #lackOfRoom: string | null
  readonly #replies: Buffer[] = []
  readonly #notifications: Buffer[] = []
  #begun = false
  #changedSettings = false
  #unlistened = false

  constructor(
    session: Session,
    connection: Connection,
    everyone: Set<Connection>,
    lackOfRoom: string | null,
  ) {
    this.#session = session
    this.#connection = connection
    this.#everyone = everyone
    this.#lackOfRoom = lackOfRoom
  }

  /** Runs one request, and tells whether that ended the turn. */
  async run(request: Buffer): Promise<boolean> {
    const type = typeOf(request)
    if (type === 'X') return this.#leave()
    if (!this.#begun) {
      const { settings } = this.#connection
      const objection = await this.#session.adopt(
        this.#lackOfRoom ? { ...settings, [READ_ONLY]: 'on' } : settings,
      )
      if (objection !== null) {
        this.#connection.refuse('22023', objection)
        return false
      }
      this.#begun = true
    }

    let idle = false
    for (const reply of await this.#session.exchange(this.#connection.statements.translate(request))) {
      if (typeOf(reply) !== 'Z') this.#note(reply)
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

  #note(reply: Buffer): void {
    const type = typeOf(reply)
    if (type === 'C') this.#completed(stringAt(reply).text)
    if (type === 'E') this.#connection.channels.rollBack()
    if (type === '3') this.#connection.statements.closed()
    if (type === 'A') this.#notifications.push(reply)
    else this.#replies.push(this.#lackOfRoom ? blameDisk(reply, this.#lackOfRoom) : reply)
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
    this.#connection.statements.yieldUnnamed()
    if (this.#changedSettings) await this.#keepSettings()
    if (this.#unlistened) await this.#relisten()
  }

  async #keepSettings(): Promise<void> {
    const own = this.#connection.settings[READ_ONLY] ?? 'off'
    const settings = await this.#session.currentSettings()
    // The connection must not stay read-only when the disk has room again.
    this.#connection.settings = this.#lackOfRoom ? { ...settings, [READ_ONLY]: own } : settings
  }

  async #leave(): Promise<true> {
    this.#flush()
    this.#connection.hangUp()
    this.#everyone.delete(this.#connection)
    if (this.#begun) await this.#session.abandonTransaction()
    await this.#session.exchange(Buffer.concat([...this.#connection.statements.closeAll(), SYNC]))
    if (this.#unlistened || this.#connection.channels.names.size > 0) await this.#relisten()
    return true
  }

  /** The session listens for everyone, so one connection's UNLISTEN must not be the last word. */
  #relisten(): Promise<void> {
    return this.#session.listenOnlyTo([...this.#everyone].flatMap(({ channels }) => [...channels.names]))
  }

  #flush(): void {
    if (this.#replies.length > 0) this.#connection.send(Buffer.concat(this.#replies.splice(0)))
    for (const notification of this.#notifications.splice(0)) {
      const channel = stringAt(notification, CHANNEL_AT).text
      for (const each of this.#everyone) if (each.channels.names.has(channel)) each.send(notification)
    }
  }
}
