import { business } from '../../../../src/rules/titles/business/index.js'
import { given, rolls } from '../../../support/scenario.js'

/** A game of Business, described as for `given`. Any seat may also have `dollars`. */
export function game({ rivals = [], ...first } = {}) {
  const withWallet = ({ dollars = 0, ...fields }) => ({ ...fields, wallet: { dollars } })
  return given(business, { ...withWallet(first), rivals: rivals.map(withWallet) })
}

/** Seat 0 rolls a 3 that ends on this cell. `dice` are any that the cell goes on to throw. */
export function landsOn(cell, { dice = [], ...description } = {}) {
  return game({ ...description, position: (cell + 37) % 40 }).when(rolls(1, 2, ...dice))
}

/** Seat 0 draws this card on the Chance cell 25. */
export const drawsChance = (name, description = {}) =>
  landsOn(25, { top: [`chance.${name}`], ...description })

/** Seat 0 draws this card on the Lottery cell 23, with `cash` left after its ticket of 350. */
export function drawsLottery(name, { cash = 100_000, ...description } = {}) {
  return landsOn(23, { top: [`lottery.${name}`], cash: cash + 350, ...description })
}

export const dollars = (amount) => ({ wallet: { dollars: amount } })
export const levels = ({ state }, cells) => cells.map((cell) => state.deeds[cell].level)
export const stock = (played) => played.view().stock.map(({ count }) => count)
export const paidFor = ({ events }, reason) =>
  events.filter((event) => event.reason === reason).map(({ amount, currency }) => [amount, currency])

/** These plots, all at one level. */
export const builtTo = (level, cells) => Object.fromEntries(cells.map((cell) => [cell, level]))

export const ALL_BRANCHES = builtTo(3, [31, 32, 34, 36, 37, 39])
export const ALL_ENTERPRISES = builtTo(4, [11, 12, 14, 16, 17, 19, 26, 27, 29, 31, 32, 34])
export const ALL_PLOTS = [1, 6, 11, 16, 21, 26, 31, 36].flatMap((first) => [first, first + 1, first + 3])
