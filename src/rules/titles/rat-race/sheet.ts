import { type Money, playerAt, type Seat } from '../../engine/state.js'
import { sectorAt } from './data/board.js'
import { professionCard } from './data/decks.js'
import { type AssetKind, type BusinessKind, isBusiness, isLuxury, type LuxuryKind } from './data/kinds.js'
import { UPKEEP } from './data/luxuries.js'
import type { Asset, Credit, RatRacePlayer, RatRaceState } from './state.js'

/* The balance sheet is never stored: every line follows from what a player has. */

export const CHILD_UPKEEP = 300
const NO_PROFESSION = { salary: 0, rent: 0, food: 0, clothes: 0, fares: 0, phone: 0 }

export type Income = Record<'salary' | BusinessKind, Money>
export type Expenses = Record<
  'rent' | 'food' | 'clothes' | 'fares' | 'phone' | 'children' | 'credits' | LuxuryKind,
  Money
>

export function sumOf<Item>(items: readonly Item[], figure: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + figure(item), 0)
}

export function total(lines: Income | Expenses): Money {
  return sumOf(Object.values(lines), (line) => line)
}

export function owns({ assets }: RatRacePlayer, kind: AssetKind): boolean {
  return assets.some((asset) => asset.kind === kind)
}

export function businessesOf({ assets }: RatRacePlayer): Asset[] {
  return assets.filter(({ kind }) => isBusiness(kind))
}

function livingOf({ profession }: RatRacePlayer): typeof NO_PROFESSION {
  return profession === null ? NO_PROFESSION : professionCard(profession)
}

export function salaryOf(player: RatRacePlayer): Money {
  return player.employed ? livingOf(player).salary : 0
}

export function incomeOf(player: RatRacePlayer): Income {
  const lines = {
    salary: salaryOf(player),
    smallBusiness: 0,
    mediumBusiness: 0,
    largeBusiness: 0,
    corruptBusiness: 0,
  }
  for (const { kind, income } of player.assets) if (isBusiness(kind)) lines[kind] += income
  return lines
}

export function expensesOf(player: RatRacePlayer): Expenses {
  const { rent, food, clothes, fares, phone } = livingOf(player)
  const children = player.sex === 'woman' && player.married ? 0 : player.children * CHILD_UPKEEP
  const lines = {
    rent,
    food,
    clothes,
    fares,
    phone,
    children,
    credits: 0,
    car: 0,
    flat: 0,
    cottage: 0,
    yacht: 0,
    plane: 0,
  }
  for (const { kind, credit } of player.assets) {
    if (isLuxury(kind)) lines[kind] += UPKEEP[kind]
    if (kind === 'car') lines.fares = 0
    if (kind === 'flat') lines.rent = 0
    lines.credits += credit?.payment ?? 0
  }
  return lines
}

export function cashflowOf(player: RatRacePlayer): Money {
  return total(incomeOf(player)) - total(expensesOf(player))
}

/** What parting with some assets, and gaining others, would do to cashflow. */
export function cashflowChange(
  player: RatRacePlayer,
  lost: readonly Asset[],
  gained: readonly Asset[] = [],
): Money {
  const assets = [...player.assets.filter((asset) => !lost.includes(asset)), ...gained]
  return cashflowOf({ ...player, assets }) - cashflowOf(player)
}

export function creditTotal({ payment, paymentsLeft }: Credit): Money {
  return payment * paymentsLeft
}

export function owedOn({ credit }: Asset): Money {
  return credit ? creditTotal(credit) : 0
}

export function netWorth(state: RatRaceState, seat: Seat): Money {
  const { cash, assets, shares, whims, debt } = playerAt(state, seat)
  const property = sumOf(assets, (asset) => asset.cost - owedOn(asset)) + sumOf(shares, ({ cost }) => cost)
  return cash + property + sumOf(whims, (cell) => sectorAt(cell).price ?? 0) - debt
}
