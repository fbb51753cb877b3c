import { type Money, playerAt, type Seat } from '../../engine/state.js'
import { type AssetKind, type BusinessKind, isBusiness, isLuxury, type LuxuryKind } from './data/kinds.js'
import { type Asset, type Credit, editionOf, type RatRacePlayer, type RatRaceState } from './state.js'

/* The balance sheet is never stored: every line follows from what a player has. */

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

function livingOf(state: RatRaceState, { profession }: RatRacePlayer): typeof NO_PROFESSION {
  return profession === null ? NO_PROFESSION : editionOf(state).professionCard(profession)
}

export function salaryOf(state: RatRaceState, player: RatRacePlayer): Money {
  return player.employed ? livingOf(state, player).salary : 0
}

export function incomeOf(state: RatRaceState, player: RatRacePlayer): Income {
  const lines = {
    salary: salaryOf(state, player),
    smallBusiness: 0,
    mediumBusiness: 0,
    largeBusiness: 0,
    corruptBusiness: 0,
  }
  for (const { kind, income } of player.assets) if (isBusiness(kind)) lines[kind] += income
  return lines
}

export function expensesOf(state: RatRaceState, player: RatRacePlayer): Expenses {
  const { rent, food, clothes, fares, phone } = livingOf(state, player)
  const { childUpkeep, upkeep } = editionOf(state)
  const children = player.sex === 'woman' && player.married ? 0 : player.children * childUpkeep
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
    if (isLuxury(kind)) lines[kind] += upkeep[kind]
    if (kind === 'car') lines.fares = 0
    if (kind === 'flat') lines.rent = 0
    lines.credits += credit?.payment ?? 0
  }
  return lines
}

export function cashflowOf(state: RatRaceState, player: RatRacePlayer): Money {
  return total(incomeOf(state, player)) - total(expensesOf(state, player))
}

/** What parting with some assets, and gaining others, would do to cashflow. */
export function cashflowChange(
  state: RatRaceState,
  player: RatRacePlayer,
  lost: readonly Asset[],
  gained: readonly Asset[] = [],
): Money {
  const assets = [...player.assets.filter((asset) => !lost.includes(asset)), ...gained]
  return cashflowOf(state, { ...player, assets }) - cashflowOf(state, player)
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
  return cash + property + sumOf(whims, (cell) => editionOf(state).sectorAt(cell).price ?? 0) - debt
}
