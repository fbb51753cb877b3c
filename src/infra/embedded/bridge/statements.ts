import { copiesFromClient, listenCommands, type ListenCommand } from './sql-text.js'
import { HEADER_BYTES, message, stringAt, typeOf } from './wire.js'

/** PGlite cannot pause a statement to wait for data, so the client gets an ordinary error instead. */
const REFUSE_COPY = `DO $$ BEGIN RAISE feature_not_supported
  USING MESSAGE = 'the embedded database does not support COPY FROM STDIN'; END $$`
const STATEMENT = Buffer.from('S')
const NEVER_PREPARED = 'unnamed statement of an earlier transaction'

let aliases = 0

/** One connection's prepared statements, kept under aliases since all connections share a session. */
export class Statements {
  /** The LISTEN and UNLISTEN commands that the SQL now running has yet to complete. */
  running: ListenCommand[] = []
  readonly #aliases = new Map<string, string>()
  readonly #commands = new Map<string, ListenCommand[]>()
  #ownsUnnamed = false
  #closing = ''

  /** Turns a client's message into the one that the shared session should get. */
  translate(request: Buffer): Buffer {
    switch (typeOf(request)) {
      case 'Q': {
        const sql = stringAt(request).text
        this.running = listenCommands(sql)
        return copiesFromClient(sql) ? message('Q', REFUSE_COPY) : request
      }
      case 'P':
        return this.#parse(request)
      case 'B': {
        const portal = stringAt(request)
        const name = stringAt(request, portal.end)
        this.running = [...(this.#commands.get(name.text) ?? [])]
        return message('B', portal.text, this.#alias(name.text), request.subarray(name.end))
      }
      case 'C':
      case 'D':
        return this.#closeOrDescribe(request)
      default:
        return request
    }
  }

  /** The session has confirmed the latest Close. */
  closed(): void {
    this.#aliases.delete(this.#closing)
    this.#commands.delete(this.#closing)
  }

  /** Forgets the unnamed statement, since the next connection may replace it with another. */
  releaseUnnamed(): void {
    this.#ownsUnnamed = false
  }

  closeAll(): Buffer[] {
    return [...this.#aliases.values()].map((alias) => message('C', STATEMENT, alias))
  }

  #parse(request: Buffer): Buffer {
    const name = stringAt(request)
    const sql = stringAt(request, name.end)
    if (name.text === '') this.#ownsUnnamed = true
    this.#commands.set(name.text, listenCommands(sql.text))
    const text = copiesFromClient(sql.text) ? REFUSE_COPY : request.subarray(name.end, sql.end)
    return message('P', this.#alias(name.text), text, request.subarray(sql.end))
  }

  #closeOrDescribe(request: Buffer): Buffer {
    const ofStatement = request[HEADER_BYTES] === STATEMENT[0]
    const name = stringAt(request, HEADER_BYTES + 1).text
    this.#closing = ofStatement ? name : ''
    return ofStatement ? message(typeOf(request), STATEMENT, this.#alias(name)) : request
  }

  #alias(name: string): string {
    if (name === '') return this.#ownsUnnamed ? '' : NEVER_PREPARED
    const alias = this.#aliases.get(name) ?? `s${++aliases}`
    this.#aliases.set(name, alias)
    return alias
  }
}
