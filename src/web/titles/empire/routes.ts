import type { Options, Routes } from '../../game/board/plan'
import { along } from '../../game/board/routes'

const [COLLAPSE, LEM, SPACEPORT, NULL_TRANSITION, MIND_SWAP, ANTIWORLD] = [3, 37, 38, 39, 40, 41]
const RING = { first: 0, last: LEM }
const SMALL_CIRCLE = { first: SPACEPORT, last: ANTIWORLD }
const SUBSPACE = { first: 42, last: 45 }

/** By sector: the planets on which a token may come out. */
export const EXITS: Record<number, number[]> = {
  42: [29, 30, 35],
  43: [2, 7, 8],
  44: [10, 11, 15, 16],
  45: [20, 22, 26, 27],
}

/** Whether the move from Lem stays on the small circle. */
export function loops(options: Options): boolean {
  return options.innerCircle === 'LOOP'
}

function rolled(from: number, steps: number, options: Options): number[] | undefined {
  const outThrough = (...inner: number[]): number[] => [...inner, ...along(RING, LEM, steps)].slice(0, steps)
  switch (from) {
    case LEM:
      if (loops(options)) return along(SMALL_CIRCLE, SPACEPORT, steps)
      return outThrough(NULL_TRANSITION, MIND_SWAP, ANTIWORLD, SPACEPORT)
    case SPACEPORT:
      return outThrough()
    case NULL_TRANSITION:
      return along(SUBSPACE, SUBSPACE.last, steps)
    case MIND_SWAP:
      return outThrough(ANTIWORLD, SPACEPORT)
    case ANTIWORLD:
      return outThrough(MIND_SWAP, NULL_TRANSITION, SPACEPORT)
    default:
      return undefined
  }
}

/** Acceleration doubles a roll, and Collapse throws a token on by twice its move, with no dice of its own. */
function lengths(from: number, pips: number | null): number[] {
  const thrown = from === COLLAPSE ? Array.from({ length: LEM / 2 }, (_, half) => 2 * half + 2) : []
  return pips === null ? thrown : [pips, 2 * pips, ...thrown]
}

export const routes: Routes = { tracks: [RING], rolled, lengths }
