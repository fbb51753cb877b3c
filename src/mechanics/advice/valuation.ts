import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import type { Portfolio } from './portfolio.js'

/** What a plot is worth to its owner, in prices: alone, with one more of its group, and in a whole group. */
const LONE = 1.1
const PAIRED = 1.35
const WHOLE = 2.5
/** Keeping a rival from a whole group. */
const BLOCKING = 1.6

/** What a seat's plots are worth to it, if these cells changed hands. */
export function holdingsWorth(
  portfolio: Portfolio,
  seat: Seat,
  changes: ReadonlyMap<CellIndex, Seat> = new Map(),
): Money {
  const owns = (cell: CellIndex): boolean => (changes.get(cell) ?? portfolio.ownerOf(cell)) === seat
  return portfolio.plots
    .filter(({ index }) => owns(index))
    .reduce((sum, { price, siblings }) => {
      const held = siblings.filter(owns).length
      return sum + price * (held === 1 ? LONE : held === siblings.length ? WHOLE : PAIRED)
    }, 0)
}

/** The most that a plot on sale is worth paying. */
export function worthBuying(portfolio: Portfolio, plot: Plot): Money {
  const { seat, outlook } = portfolio
  if (portfolio.completes(plot, seat)) return plot.price * WHOLE
  if (outlook.seats.some(({ index }) => portfolio.completes(plot, index))) return plot.price * BLOCKING
  return plot.price * (portfolio.othersOwned(plot, seat) > 0 ? PAIRED : LONE)
}

/** Whether a plot makes or breaks a whole group, and so is worth the reserve. */
export function isKey(portfolio: Portfolio, plot: Plot): boolean {
  return worthBuying(portfolio, plot) >= plot.price * BLOCKING
}
