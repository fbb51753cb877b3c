import { createHash, timingSafeEqual } from 'node:crypto'
import { message, stringAt, typeOf } from './wire.js'

const PROTOCOL_MAJOR = 3
const SSL_REQUEST = 80877103
const GSS_REQUEST = 80877104
const NOT_SETTINGS = new Set(['user', 'database', 'options', 'application_name', 'client_encoding'])

export type SessionSettings = Record<string, string>

export type Startup =
  | { kind: 'encryption' }
  | { kind: 'session'; settings: SessionSettings }
  /** This includes cancel requests, since nothing can interrupt PGlite. */
  | { kind: 'unsupported' }

export const NO_ENCRYPTION = Buffer.from('N')
export const ASK_PASSWORD = message('R', Buffer.of(0, 0, 0, 3))

export function readStartup(packet: Buffer): Startup {
  const code = packet.readInt32BE(4)
  if (code === SSL_REQUEST || code === GSS_REQUEST) return { kind: 'encryption' }
  if (code >> 16 !== PROTOCOL_MAJOR) return { kind: 'unsupported' }

  const settings: SessionSettings = {}
  for (const [, name = '', value = ''] of packet.toString('utf8', 8).matchAll(/([^\0]+)\0([^\0]*)\0/g)) {
    if (name === 'options') Object.assign(settings, commandLineSettings(value))
    if (!NOT_SETTINGS.has(name)) settings[name] = value
  }
  return { kind: 'session', settings }
}

export function hasPassword(reply: Buffer, password: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
  return typeOf(reply) === 'p' && timingSafeEqual(digest(stringAt(reply).text), digest(password))
}

/**
 * Accepts the client, reports the server's parameters and says that it is ready for a query. `processId` must be
 * what `pg_backend_pid()` returns, or the checks of DATABASE_URL would take the bridge for a pooler.
 */
export function startupReply(serverVersion: string, processId: number): Buffer {
  const backendKey = Buffer.alloc(8)
  backendKey.writeInt32BE(processId)
  return Buffer.concat([
    message('R', Buffer.alloc(4)),
    message('S', 'server_version', serverVersion),
    message('S', 'server_encoding', 'UTF8'),
    message('S', 'client_encoding', 'UTF8'),
    message('S', 'DateStyle', 'ISO, MDY'),
    message('S', 'integer_datetimes', 'on'),
    message('S', 'standard_conforming_strings', 'on'),
    message('K', backendKey),
    message('Z', Buffer.from('I')),
  ])
}

function commandLineSettings(options: string): SessionSettings {
  const pairs = [...options.matchAll(/(?:-c\s*|--)([\w.]+)=((?:\\.|\S)*)/g)]
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name, value.replace(/\\(.)/g, '$1')]))
}
