import type { CellIndex } from '../../engine/state.js'

const cellTargets: string[] = []

/** How a cell is named as an action's target and as an item of a trade. */
export function cellTarget(cell: CellIndex): string {
  return (cellTargets[cell] ??= `cell-${cell}`)
}

export function cellOfTarget(target: string): CellIndex | undefined {
  return target.startsWith('cell-') ? Number(target.slice('cell-'.length)) : undefined
}
