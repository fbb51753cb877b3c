const MAX_STARTUP_BYTES = 10_000
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024

/** Cuts the bytes that arrive on a socket into whole protocol messages. */
export class MessageReader {
  #chunks: Buffer[] = []
  #size = 0
  #needed = 0

  push(chunk: Buffer): void {
    this.#chunks.push(chunk)
    this.#size += chunk.length
  }

  /** The next message, or null until all of it has come. Start-up packets have no type byte. */
  next(kind: 'startup' | 'typed'): Buffer | null {
    const lengthAt = kind === 'startup' ? 0 : 1
    if (this.#size < Math.max(this.#needed, lengthAt + 4)) return null

    const [first] = this.#chunks
    const bytes = first && this.#chunks.length === 1 ? first : Buffer.concat(this.#chunks)
    const length = bytes.readInt32BE(lengthAt)
    const [least, most] = kind === 'startup' ? [8, MAX_STARTUP_BYTES] : [4, MAX_MESSAGE_BYTES]
    if (length < least || length > most) throw new Error(`invalid message length ${length}`)

    const end = lengthAt + length
    const whole = bytes.length >= end
    const rest = whole ? bytes.subarray(end) : bytes
    this.#chunks = rest.length > 0 ? [rest] : []
    this.#size = rest.length
    this.#needed = whole ? 0 : end
    return whole ? bytes.subarray(0, end) : null
  }
}
