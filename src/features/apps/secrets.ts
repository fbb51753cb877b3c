import { hashSecret, newSecret } from '../accounts/secrets.js'

/*
 * The log hides whatever begins with `mk_`. A refresh token is a secret that its grant keeps for life, the family, and
 * one that changes with each use. So a used token is recognised without a row for each that was ever issued.
 */

const REFRESH_TOKEN = /^mk_refresh_([\w-]{43})[\w-]{43}$/

export function newCode(): string {
  return `mk_code_${newSecret()}`
}

export function newRefreshToken(previous = ''): string {
  return `mk_refresh_${familyOf(previous) ?? newSecret()}${newSecret()}`
}

/** Matches no grant if this is no refresh token. */
export function hashFamily(refreshToken: string): string {
  return hashSecret(familyOf(refreshToken) ?? '')
}

function familyOf(refreshToken: string): string | undefined {
  return REFRESH_TOKEN.exec(refreshToken)?.[1]
}
