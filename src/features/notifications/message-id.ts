import { createHash, randomUUID } from 'node:crypto'

/** The same cause gives the same id, so that a message which is made twice is stored once. */
export function messageId(cause: string = randomUUID()): string {
  return `msg_${createHash('sha256').update(cause).digest('hex').slice(0, 32)}`
}
