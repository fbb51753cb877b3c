import type { CellFragment } from '../../generated/graphql'
import type { StateDisplay, Tenure } from '../../titles/theme'

/** Undefined if the cell earns no rent: while it is for sale, or mortgaged. */
export function tenureOf(
  cell: CellFragment,
  board: CellFragment[],
  { deeds, bankCells }: Pick<StateDisplay, 'deeds' | 'bankCells'>,
): Tenure | undefined {
  if (bankCells?.includes(cell.index)) return { level: 0, held: 1, isWhole: false }
  const { owner = null, level = 0, mortgaged } = deeds.find((each) => each.cell === cell.index) ?? {}
  if (owner === null || mortgaged) return undefined
  if (cell.group === null) return { level, held: 1, isWhole: false }
  const group = deeds.filter((each) => board[each.cell]?.group === cell.group)
  const held = group.filter((each) => each.owner === owner)
  return {
    level,
    held: held.length,
    isWhole: held.length === group.length && !held.some((each) => each.mortgaged),
  }
}
