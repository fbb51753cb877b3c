import { hmac } from '@noble/hashes/hmac.js'
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js'
import { required } from './state.js'

/** The source of all randomness in a game. Each draw is addressed by its number, so it keeps no state. */
export interface Dice {
  /** The game's n-th die, from n = 0. */
  die(n: number): number
  /** The game's n-th lot: a number below `among`. */
  lot(n: number, among: number): number
  /** A deck's k-th shuffle, from k = 0. The first card is the top one. */
  shuffle<Card>(deck: string, k: number, cards: readonly Card[]): Card[]
}

/** Builds dice from a function that maps a label to a large random integer. */
export function diceFrom(value: (label: string) => number): Dice {
  return {
    die: (n) => 1 + (value(`die:${n}`) % 6),
    lot: (n, among) => value(`lot:${n}`) % among,
    shuffle(deck, k, cards) {
      const pile = [...cards]
      for (let i = pile.length - 1; i > 0; i--) {
        const j = value(`shuffle:${deck}:${k}:${i}`) % (i + 1)
        const card = required(pile[i], 'card')
        pile[i] = required(pile[j], 'card')
        pile[j] = card
      }
      return pile
    },
  }
}

/** The dice of a real game, which anyone can recompute once its seed (in hex) is revealed. */
export function fairDice(seed: string, salts: readonly string[]): Dice {
  // Made at the first draw, since most requests that load a game draw nothing.
  let key: Uint8Array | undefined
  return diceFrom((label) => {
    key ??= hmac(sha256, hexToBytes(seed), utf8ToBytes(JSON.stringify(salts)))
    const digest = hmac(sha256, key, utf8ToBytes(label))
    return digest.subarray(0, 6).reduce((value, byte) => value * 256 + byte, 0)
  })
}

/** The hash of the seed, which is published while the seed itself is secret. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)))
}

/** A seed in hex for any text, or a random one for none. A text that is such a seed already is kept. */
export function seedFrom(text?: string): string {
  if (text === undefined) return bytesToHex(randomBytes(32))
  return /^[\da-f]{64}$/i.test(text) ? text : bytesToHex(sha256(utf8ToBytes(text)))
}
