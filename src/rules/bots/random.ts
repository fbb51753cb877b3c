import { required } from '../engine/state.js'

/** A fast, seeded random number generator for bots and simulations. Real games never use it for dice. */
export class Random {
  private counter = 0

  constructor(seed: string) {
    for (const letter of seed) this.counter = scramble(this.counter + (letter.codePointAt(0) ?? 0) + 1)
  }

  /** A whole number below 2^32. */
  next(): number {
    // An odd step visits every counter value; this one is 2^32 over the golden ratio.
    this.counter = (this.counter + 0x9e3779b9) | 0
    return scramble(this.counter)
  }

  below(limit: number): number {
    return Math.floor((this.next() / 2 ** 32) * limit)
  }

  chance(probability: number): boolean {
    return this.next() < probability * 2 ** 32
  }

  pick<T>(items: readonly T[]): T {
    return required(items[this.below(items.length)], 'item to pick')
  }
}

/** The finalising mix of MurmurHash3. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return (bits ^ (bits >>> 16)) >>> 0
}
