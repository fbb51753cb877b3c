import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js'

export interface Fairness {
  commitment: string
  seed: string
  salts: string[]
}

export type Verdict =
  { kind: 'fair'; dice: number } | { kind: 'wrongSeed' } | { kind: 'wrongDie'; die: number }

/** Throws every die again from the seed, as docs/api.md lays down. Web Crypto is missing on plain HTTP. */
export function checkDice({ commitment, seed, salts }: Fairness, dice: number[]): Verdict {
  if (bytesToHex(sha256(hexToBytes(seed))) !== commitment) return { kind: 'wrongSeed' }
  const key = hmac(sha256, hexToBytes(seed), utf8ToBytes(JSON.stringify(salts)))
  const value = (label: string): number =>
    parseInt(bytesToHex(hmac(sha256, key, utf8ToBytes(label)).slice(0, 6)), 16)
  const wrong = dice.findIndex((face, n) => face !== 1 + (value(`die:${n}`) % 6))
  return wrong < 0 ? { kind: 'fair', dice: dice.length } : { kind: 'wrongDie', die: wrong + 1 }
}
