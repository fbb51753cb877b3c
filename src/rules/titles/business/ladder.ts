import type { CellIndex } from '../../engine/state.js'
import { branchLadder } from '../../mechanics/buildings/branches.js'
import { piecesAt } from '../../mechanics/buildings/ladder.js'
import { deedAt, type DeedState } from '../../mechanics/deeds/deeds.js'

export const MAX_BRANCHES = 3
/** The level of a plot with an enterprise. */
export const ENTERPRISE = MAX_BRANCHES + 1

export const printedLadder = branchLadder(MAX_BRANCHES, { branch: 18, enterprise: 12 })

export function branchesOn(state: DeedState, cell: CellIndex): number {
  return piecesAt(printedLadder, deedAt(state, cell).level, 'branch')
}

export function hasEnterprise(state: DeedState, cell: CellIndex): boolean {
  return deedAt(state, cell).level === ENTERPRISE
}

/** How many more branches a plot can hold. */
export function roomOn(state: DeedState, cell: CellIndex): number {
  return hasEnterprise(state, cell) ? 0 : MAX_BRANCHES - branchesOn(state, cell)
}
