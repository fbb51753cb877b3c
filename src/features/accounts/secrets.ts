import { hash, randomBytes } from 'node:crypto'

export function newSecret(): string {
  return randomBytes(32).toString('base64url')
}

/** A token or a code is too random to guess, so a quick hash without a salt is enough. */
export function hashSecret(secret: string): string {
  return hash('sha256', secret)
}

export function newToken(): { token: string; hash: string } {
  const token = `mk_${newSecret()}`
  return { token, hash: hashSecret(token) }
}
