import { MaklerError } from './error.js'

/** The GraphQL endpoint of a server, whose address may be given with or without `/graphql`. */
export function endpointOf(typed: string | URL | undefined): string {
  const text = String(typed).trim()
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  if (!url || url.username || url.password) {
    throw new MaklerError(
      "The server's address must begin with http:// or https:// and hold no password, as in http://127.0.0.1:4000.",
      { code: 'INVALID_INPUT', reason: 'NOT_A_URL' },
    )
  }
  return `${url.origin}${url.pathname.replace(/(\/(graphi?ql|v1))?\/*$/, '')}/graphql`
}

/** A token as it may have been pasted: with spaces, quotes or "Bearer". */
export function cleanToken(typed: string | undefined): string {
  const token = (typed ?? '')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^Bearer +/i, '')
  if (/^[!-~]+$/.test(token)) return token
  throw new MaklerError(
    'The token is empty, or holds a space or a character that no token has. Copy it again.',
    {
      code: 'UNAUTHENTICATED',
      reason: 'MALFORMED_AUTHORIZATION',
    },
  )
}
