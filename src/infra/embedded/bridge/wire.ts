/** The framing of PostgreSQL's wire protocol, version 3: a type byte, a length, then the body. */

export const HEADER_BYTES = 5

export function message(type: string, ...parts: (Buffer | string)[]): Buffer {
  const fields = parts.map((part) => (typeof part === 'string' ? Buffer.from(`${part}\0`) : part))
  const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), ...fields])
  bytes.write(type, 'latin1')
  bytes.writeInt32BE(bytes.length - 1, 1)
  return bytes
}

export function typeOf(bytes: Buffer): string {
  return bytes.toString('latin1', 0, 1)
}

/** The zero-terminated string at `offset`, and the offset of what follows it. */
export function stringAt(bytes: Buffer, offset = HEADER_BYTES): { text: string; end: number } {
  const zero = bytes.indexOf(0, offset)
  const last = zero < 0 ? bytes.length : zero
  return { text: bytes.toString('utf8', offset, last), end: last + 1 }
}

export function splitMessages(bytes: Buffer): Buffer[] {
  const messages: Buffer[] = []
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1)
    messages.push(bytes.subarray(start, end))
    start = end
  }
  return messages
}

export function fatalError(sqlState: string, text: string): Buffer {
  return message('E', 'SFATAL', 'VFATAL', `C${sqlState}`, `M${text}`, '')
}

export function statementError(sqlState: string, text: string): Buffer {
  return message('E', 'SERROR', 'VERROR', `C${sqlState}`, `M${text}`, '')
}

/** A field of an ErrorResponse: `V` is its severity, `C` its SQLSTATE and `M` its text. */
export function errorField(error: Buffer, code: 'V' | 'C' | 'M'): string {
  const fields = error.toString('utf8', HEADER_BYTES).split('\0')
  return fields.find((field) => field.startsWith(code))?.slice(1) ?? ''
}

export const SYNC = message('S')
export const TERMINATE = message('X')
