import type { CellIndex, Money, Seat } from '../../engine/state.js'
import type { Plot } from '../deeds/deeds.js'
import type { Portfolio } from './portfolio.js'

/** A plot's worth as a multiple of its price: alone, with more of its group, and in a complete group. */
const LONE = 1.1
const PAIRED = 1.35
const WHOLE = 2.5
/** The multiple for a plot that stops a rival from completing a group. */
const BLOCKING = 1.6
/** With fewer rounds left than this, a plot has no time to earn all that it might. */
const ROUNDS_TO_PAY_OFF = 10

/** A multiple of a plot's price, which shrinks to the price itself as a timed game runs out. */
export function worthAt(portfolio: Portfolio, { price }: Plot, multiple: number): Money {
  return price * (1 + (multiple - 1) * Math.min(1, portfolio.roundsLeft / ROUNDS_TO_PAY_OFF))
}

/** A whole group that cannot be built on is only a little better than a part of one. */
export function multipleFor({ siblings, buildingPrice }: Plot, held: number): number {
  if (held === 1) return LONE
  if (held < siblings.length) return PAIRED
  return buildingPrice === undefined ? BLOCKING : WHOLE
}

/** What a seat's plots are worth to it, if these cells changed hands. */
export function holdingsWorth(
  portfolio: Portfolio,
  seat: Seat,
  changes: ReadonlyMap<CellIndex, Seat> = new Map(),
): Money {
  const owns = (cell: CellIndex): boolean => (changes.get(cell) ?? portfolio.ownerOf(cell)) === seat
  return portfolio.plots
    .filter(({ index }) => owns(index))
    .reduce(
      (sum, plot) => sum + worthAt(portfolio, plot, multipleFor(plot, plot.siblings.filter(owns).length)),
      0,
    )
}

/** The most that a plot on sale is worth paying. */
export function worthBuying(portfolio: Portfolio, plot: Plot): Money {
  const own = multipleFor(plot, portfolio.othersOwned(plot, portfolio.seat) + 1)
  return worthAt(portfolio, plot, isKey(portfolio, plot) ? Math.max(own, BLOCKING) : own)
}

/** Whether a plot completes this seat's group or blocks a rival's. The bot spends its reserve on such a plot. */
export function isKey(portfolio: Portfolio, plot: Plot): boolean {
  return portfolio.observation.seats.some(({ index }) => portfolio.completes(plot, index))
}
