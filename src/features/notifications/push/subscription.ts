import { ECDH } from 'node:crypto'
import { z } from 'zod'
import { defineInputFault } from '../../../operations/input-faults.js'
import { endpointUrl } from '../endpoint.js'

const NOT_A_KEY = defineInputFault('NOT_A_PUSH_KEY', {
  en: 'must be an uncompressed P-256 public key in base64url',
  ru: 'должно содержать несжатый открытый ключ P-256 в base64url',
})

const NOT_A_SECRET = defineInputFault('NOT_A_PUSH_SECRET', {
  en: 'must be 16 bytes in base64url',
  ru: 'должно содержать 16 байт в base64url',
})

/** What a browser's `PushSubscription.toJSON()` gives, as the fields of an input. */
export const subscriptionInput = {
  endpoint: endpointUrl.describe("The subscription's URL at the browser's push service."),
  p256dh: z.string().refine(isPublicKey, NOT_A_KEY).describe('Its `keys.p256dh`.'),
  auth: z
    .string()
    .refine((text) => /^[\w-]{22}(==)?$/.test(text), NOT_A_SECRET)
    .describe('Its `keys.auth`.'),
}

/** Nothing can be encrypted for a point that is not on the curve. */
function isPublicKey(text: string): boolean {
  if (!/^B[\w-]{86}=?$/.test(text)) return false
  const key = Buffer.from(text, 'base64url')
  try {
    return key.equals(ECDH.convertKey(key, 'prime256v1') as Buffer)
  } catch {
    return false
  }
}
