import type { CellFragment } from '../../generated/graphql'

/** The limits of every title in which cells are bought. */
export interface CellLimits {
  reserve: number | null
  pricePercent: number
  raiseCash: boolean
  askAbout: number[]
  groups: { group: string; ceiling: number }[]
  cells: { cell: number; ceiling: number }[]
}

type Plot = Pick<CellFragment, 'index' | 'group' | 'price'>

/** The most to pay for a cell, at its price or at auction, or else to be asked. */
export type CellOrder = number | 'ask'

/** As the server works it out: the cell's own ceiling, else its group's, else a share of its price. */
export function ceilingOf(
  { cells, groups, pricePercent }: CellLimits,
  { index, group, price }: Plot,
): number {
  const named = cells.find(({ cell }) => cell === index) ?? groups.find((each) => each.group === group)
  return named?.ceiling ?? Math.floor(((price ?? 0) * pricePercent) / 100)
}

export function orderOn(limits: CellLimits, plot: Plot): CellOrder {
  return limits.askAbout.includes(plot.index) ? 'ask' : ceilingOf(limits, plot)
}

export function withOrder(limits: CellLimits, cell: number, order: CellOrder): CellLimits {
  const askAbout = limits.askAbout.filter((each) => each !== cell)
  if (order === 'ask') return { ...limits, askAbout: [...askAbout, cell] }
  const cells = [...limits.cells.filter((each) => each.cell !== cell), { cell, ceiling: order }]
  return { ...limits, askAbout, cells }
}

/** Limits that leave every purchase and debt to the player. `asking` does the same for the title's own questions. */
export function askingAlways(limits: CellLimits, board: Plot[], asking: object = {}): CellLimits {
  const askAbout = board.filter(({ price }) => price !== null).map(({ index }) => index)
  return { ...limits, ...asking, askAbout, raiseCash: false }
}
