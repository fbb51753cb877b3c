import type { PGlite } from '@electric-sql/pglite'
import type { SessionSettings } from './handshake.js'
import { quoteName, quoteText } from './sql-text.js'
import { errorField, HEADER_BYTES, message, splitMessages, SYNC, typeOf } from './wire.js'

const ROLLBACK = message('Q', 'ROLLBACK')
const CHANGED_SETTINGS = `SELECT coalesce(json_object_agg(name, setting), '{}') FROM pg_settings
  WHERE source = 'session' AND name NOT LIKE 'transaction%' AND name <> 'application_name'`
/** A DataRow's header, its column count and the first column's length. */
const FIRST_VALUE_AT = HEADER_BYTES + 2 + 4

/** PGlite's only session, and the resetting of its state between connections. */
export class SharedSession {
  readonly #db: PGlite
  #settings: string | null = '{}'

  constructor(db: PGlite) {
    this.#db = db
  }

  /** Throws only after a fatal error in PostgreSQL, when none of its answers can be trusted. */
  async exchange(request: Buffer): Promise<Buffer[]> {
    const chunks: Buffer[] = []
    await this.#db.execProtocolRawStream(request, {
      syncToFs: false,
      onRawData: (bytes) => {
        chunks.push(Buffer.from(bytes))
      },
    })
    const replies = splitMessages(Buffer.concat(chunks))
    const fatal = replies.find((reply) => typeOf(reply) === 'E' && errorField(reply, 'V') !== 'ERROR')
    if (fatal) throw new Error(errorField(fatal, 'M'))
    return replies
  }

  /** Applies a connection's settings. Returns PostgreSQL's error message if it rejects them. */
  async applySettings(settings: SessionSettings): Promise<string | null> {
    const wanted = JSON.stringify(settings)
    if (wanted === this.#settings) return null
    const calls = Object.entries(settings).map(
      ([name, value]) => `pg_catalog.set_config(${quoteText(name)}, ${quoteText(value)}, false)`,
    )
    const error = (await this.#run(`RESET ALL; SELECT ${calls.join()}`)).find((r) => typeOf(r) === 'E')
    this.#settings = error ? null : wanted
    return error ? errorField(error, 'M') : null
  }

  async currentSettings(): Promise<SessionSettings> {
    const row = (await this.#run(CHANGED_SETTINGS)).find((reply) => typeOf(reply) === 'D')
    this.#settings = row?.toString('utf8', FIRST_VALUE_AT) ?? null
    return JSON.parse(this.#settings ?? '{}') as SessionSettings
  }

  async listenOnlyTo(channels: string[]): Promise<void> {
    await this.#run(['UNLISTEN *', ...channels.map((name) => `LISTEN ${quoteName(name)}`)].join(';'))
  }

  /** A Sync alone would commit a half-sent batch, but after an error PostgreSQL ignores everything until a Sync. */
  async abandonTransaction(): Promise<void> {
    for (const request of [ROLLBACK, SYNC, ROLLBACK]) await this.exchange(request)
    this.#settings = null
  }

  #run(sql: string): Promise<Buffer[]> {
    return this.exchange(message('Q', sql))
  }
}
