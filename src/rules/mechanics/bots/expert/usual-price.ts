import type { Money, Seat } from '../../../engine/state.js'
import { FAIR_SHARE } from '../bargaining.js'
import { Portfolio } from '../portfolio.js'
import { multipleFor, worthAt } from '../valuation.js'
import type { Analysis } from './analysis.js'
import type { Lot } from './board.js'
import type { Swap } from './trades.js'

/**
 * The least cash that a player who goes by the standard bot's rules of thumb wants with a trade; negative if they
 * would pay. `flatMultiple` is for a title in which every plot is worth the same multiple of its price.
 */
export function usualPrices(analysis: Analysis, flatMultiple?: number): (trade: Swap) => Money {
  const { position, observation, board, modifiers } = analysis
  const portfolio = new Portfolio(observation, board.plots)

  /** What a seat gains by getting these plots, all of one group, or loses by parting with them. */
  const change = (seat: Seat, lots: readonly Lot[], gets: boolean): Money => {
    const [first] = lots
    if (!first) return 0
    const owned = first.siblings.filter((cell) => position.deed(cell).owner === seat)
    const moved = lots.map(({ cell }) => cell)
    const worth = (cells: readonly number[]): Money =>
      cells.reduce((sum, cell) => {
        const plot = portfolio.plot(cell)
        return sum + worthAt(portfolio, plot, flatMultiple ?? multipleFor(plot, cells.length))
      }, 0)
    return worth(gets ? [...owned, ...moved] : owned.filter((cell) => !moved.includes(cell))) - worth(owned)
  }

  return ({ from, to, given, taken }) => {
    const theirs = change(to, given, true) + change(to, taken, false)
    if (flatMultiple) return -theirs / (modifiers.usualCashWeight?.(to) ?? 1)
    const mine = change(from, taken, true) + change(from, given, false)
    return Math.max(-theirs, (FAIR_SHARE * mine - theirs) / (1 + FAIR_SHARE))
  }
}
