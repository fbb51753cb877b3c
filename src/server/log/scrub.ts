import { unescape } from 'node:querystring'
import type { Settings } from '../settings.js'

const HIDDEN = '[hidden]'
/** A shorter password would match ordinary text, and the pattern of hidden words would reveal it. */
const MIN_SECRET_LENGTH = 6

const CREDENTIALS = /(?<=:\/\/)[^\s/]*(?=@)/g
/** A webhook's path is often its only secret, and a link's signature or code follows a `?` or a `#`. */
const REST_OF_URL = /(?<=https?:\/\/[^\s/]{1,300}\/)[^\s"']+|(?<=\/[\w-]{0,64}[?#])[^\s"']+/g
const LONG_RUN = /[\w+=-]{20,}/g
const PREFIXED = /\b(mk_|whsec_|Bearer )[\w+/=-]+/g
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

export type Scrub = (text: string) => string

/** Hides the operator's secrets by their values, and users' secrets by their patterns. */
export function scrubber(settings: Settings): Scrub {
  const hideSecrets = secretHider(settings)
  return (text) =>
    hideSecrets(text)
      .replace(REST_OF_URL, HIDDEN)
      .replace(PREFIXED, HIDDEN)
      .replace(LONG_RUN, (run) => (looksRandom(run) ? HIDDEN : run))
}

/** Hides the operator's secrets only, so that paths and the names of databases stay readable. */
export function secretHider({ adminToken, telegramToken, databaseUrl, redisUrl, smtpUrl }: Settings): Scrub {
  const known = [adminToken, telegramToken, ...[databaseUrl, redisUrl, smtpUrl].flatMap(passwordsIn)]
  const secrets = known.filter(
    (each): each is string => each !== undefined && each.length >= MIN_SECRET_LENGTH,
  )
  return (text) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text).replace(CREDENTIALS, HIDDEN)
}

/** Seeds, codes, hashes and signatures look random. Ids, and names from the source or the schema, do not. */
function looksRandom(run: string): boolean {
  const isName = /^([a-z_-]+|[A-Z_]+|[A-Z]?[a-z]+([A-Z][a-z]+)+)$/.test(run)
  return !isName && !UUID.test(run)
}

/** A url's password, both as written and percent-decoded. */
function passwordsIn(url: string | undefined): string[] {
  const written = /:\/\/[^:/]*:([^/]*)@/.exec(url ?? '')?.[1] ?? /[?&]password=([^&]*)/.exec(url ?? '')?.[1]
  return written === undefined ? [] : [written, unescape(written)]
}
