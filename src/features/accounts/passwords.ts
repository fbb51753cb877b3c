import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { line } from '../../operations/input.js'

/** 16 MiB and five passes: of the equally strong settings that OWASP lists for scrypt, the one that takes least CPU. */
const COST = { N: 2 ** 14, r: 8, p: 5 }

export const newPassword = line(256).min(8)
/** A password that is only compared with a hash, so it has no minimum length. */
export const givenPassword = line(256)

/** `scrypt$N$r$p$salt$hash`. The hash names its cost, so that the cost can be raised. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16)
  const hash = await derive(password, salt, COST)
  return ['scrypt', COST.N, COST.r, COST.p, salt.toString('base64url'), hash.toString('base64url')].join('$')
}

export async function matchesPassword(password: string, stored: string | null): Promise<boolean> {
  // Refusing takes as long whether or not there is a password.
  if (stored === null) return hashPassword(password).then(() => false)
  const [, N, r, p, salt = '', hash = ''] = stored.split('$')
  const cost = { N: Number(N), r: Number(r), p: Number(p) }
  const derived = await derive(password, Buffer.from(salt, 'base64url'), cost)
  return timingSafeEqual(derived, Buffer.from(hash, 'base64url'))
}

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r }
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}
