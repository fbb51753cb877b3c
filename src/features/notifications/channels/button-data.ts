import type { Channel } from '../../../infra/database/generated/client.js'
import { isSameSignature, sign } from '../signature.js'

/*
 * A Telegram button carries at most 64 bytes, and a client may send any bytes in their place. So its data is short and
 * signed, `kind:id:key:signature`, and nothing is stored for it.
 */

const MAX_BYTES = 64
const SIGNATURE_LENGTH = 12
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/
const PACKED_UUID = /~([\w-]{22})/

/** What a button stands for: the answer `key` to the thing `id`. */
export interface ButtonData {
  readonly kind: string
  readonly id: string
  readonly key: string
}

export function encodeButton(channel: Channel, { kind, id, key }: ButtonData): string {
  const body = [kind, id.replace(UUID, packUuid), key].join(':')
  const data = `${body}:${signature(channel, body)}`
  if (Buffer.byteLength(data) > MAX_BYTES) throw new Error(`A button of the kind ${kind} has too much data.`)
  return data
}

/** Null unless the button was made for this channel. */
export function decodeButton(channel: Channel, data: string): ButtonData | null {
  const [kind = '', id = '', key = '', ...rest] = data.split(':')
  if (!isSameSignature(rest.join(':'), signature(channel, [kind, id, key].join(':')))) return null
  return { kind, id: id.replace(PACKED_UUID, (_, packed: string) => unpackUuid(packed)), key }
}

/** Whether two buttons are answers to the same question. */
export function isSameQuestion(one: string, other: string): boolean {
  return one.split(':', 2).join() === other.split(':', 2).join()
}

function signature(channel: Channel, body: string): string {
  return sign(channel, `button ${body}`).toString('base64url').slice(0, SIGNATURE_LENGTH)
}

function packUuid(uuid: string): string {
  return `~${Buffer.from(uuid.replaceAll('-', ''), 'hex').toString('base64url')}`
}

function unpackUuid(packed: string): string {
  return Buffer.from(packed, 'base64url')
    .toString('hex')
    .replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
}
