import { z } from 'zod'
import { defineInputFault } from '../../operations/input-faults.js'
import { line } from '../../operations/input.js'

const MAX_REDIRECT_URIS = 10
const MAX_LENGTH = 500

const LOOPBACK = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(:\d+)?(?=[/?]|$)/
const HTTPS = /^https:\/\/[^/]/
/** A reversed domain name, as RFC 8252 asks. The dot also rules out `javascript:`, `data:` and `file:`. */
const OWN_SCHEME = /^[a-z][a-z\d+-]*(\.[a-z\d+-]+)+:\//i

const NOT_A_REDIRECT_URI = defineInputFault('NOT_A_REDIRECT_URI', {
  en: 'must begin with https://, with http://127.0.0.1, http://[::1] or http://localhost, or with a scheme such as com.example.app:/',
  ru: 'должно начинаться с https://, с http://127.0.0.1, http://[::1] или http://localhost либо со схемы вида com.example.app:/',
})

const NOT_EXACT = defineInputFault('REDIRECT_URI_NOT_EXACT', {
  en: 'must be one exact address, with no space, *, #, backslash, user name or password',
  ru: 'должно содержать один точный адрес: без пробелов, *, #, обратной косой черты, имени пользователя и пароля',
})

const redirectUri = z
  .string()
  .trim()
  .pipe(line(MAX_LENGTH))
  .refine((uri) => !/[\s*#\\]|^[^/]*\/\/[^/?]*@/.test(uri), { error: NOT_EXACT, abort: true })
  .refine(
    (uri) => URL.canParse(uri) && [HTTPS, LOOPBACK, OWN_SCHEME].some((form) => form.test(uri)),
    NOT_A_REDIRECT_URI,
  )

export const redirectUris = z
  .array(redirectUri)
  .min(1)
  .max(MAX_REDIRECT_URIS)
  .transform((uris) => [...new Set(uris)])
  .describe(
    'Where users may be sent back to, up to 10: HTTPS, HTTP on the loopback interface, or a scheme with a dot in it.',
  )

export function isLoopback(uri: string): boolean {
  return LOOPBACK.test(uri)
}

/** Compares as text. A loopback address that was registered without a port takes any, as a desktop app needs. */
export function isRegistered(uri: string, registered: readonly string[]): boolean {
  return URL.canParse(uri) && (registered.includes(uri) || registered.includes(uri.replace(LOOPBACK, '$1')))
}
