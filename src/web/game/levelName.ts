import type { CellFragment } from '../generated/graphql'
import type { Theme } from '../titles/theme'

/** What stands on a cell at a level, as its deed's table of rents words it: "2 branches". */
export function levelName(theme: Theme, cell: CellFragment, level: number): string {
  return theme.rents?.(cell).find((line) => line.level === level)?.name ?? String(level)
}
