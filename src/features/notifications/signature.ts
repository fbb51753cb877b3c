import { createHmac, timingSafeEqual } from 'node:crypto'
import type { Channel } from '../../infra/database/generated/client.js'

/** Signs with the channel's own secret, so a change of address ends every link and button sent to the old one. */
export function sign({ secret }: Channel, text: string): Buffer {
  return createHmac('sha256', secret).update(text).digest()
}

export function isSameSignature(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)]
  return one.length === other.length && timingSafeEqual(one, other)
}
