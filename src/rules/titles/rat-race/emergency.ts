import type { Money } from '../../engine/state.js'
import { halfDown } from '../../mechanics/money.js'
import { type AssetKind, BUSINESSES, isLuxury, LUXURIES } from './data/kinds.js'
import { assetSale, holdingSale, type Sale } from './sales.js'
import { sumOf } from './sheet.js'
import type { Bill, RatRaceChoice, RatRaceContext, RatRacePlayer, RatRaceState } from './state.js'

/** After shares, assets are sold class by class in this order. */
const CLASSES: readonly (readonly AssetKind[])[] = [
  ['house'],
  ['countryLand', 'cityLand'],
  LUXURIES,
  BUSINESSES,
]

/** The sort is stable, so the older of two that cost the same comes first. */
function cheapestFirst<Item extends { readonly cost: Money }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => a.cost - b.cost)
}

/** All that can be sold at half its cost, in the order in which it is sold automatically. */
export function emergencySales(state: RatRaceState, player: RatRacePlayer): Sale[] {
  const assets = CLASSES.flatMap((kinds) =>
    cheapestFirst(player.assets.filter(({ kind, credit }) => kinds.includes(kind) && !credit)),
  )
  return [
    ...cheapestFirst(player.shares).map((held) => holdingSale(player, held, halfDown(held.cost))),
    ...assets.map((asset) => assetSale(state, player, asset, halfDown(asset.cost))),
  ]
}

/** What may be sold for a bill, in the same order. */
export function salesFor(state: RatRaceState, player: RatRacePlayer, { luxuriesOnly }: Bill): Sale[] {
  if (!luxuriesOnly) return emergencySales(state, player)
  return emergencySales(state, {
    ...player,
    shares: [],
    assets: player.assets.filter(({ kind }) => isLuxury(kind)),
  })
}

export function proceedsOf(sales: readonly Sale[]): Money {
  return sumOf(sales, ({ cashDelta }) => cashDelta)
}

export function canRaise(player: RatRacePlayer, cash: Money, sales: readonly Sale[]): boolean {
  return player.cash + proceedsOf(sales) >= cash
}

/** The first sales in order that bring the player's cash up to this much. */
export function salesToReach(player: RatRacePlayer, cash: Money, among: readonly Sale[]): Sale[] {
  const sales: Sale[] = []
  for (const sale of among) if (player.cash + proceedsOf(sales) < cash) sales.push(sale)
  return sales
}

export function raiseTo(
  context: RatRaceContext,
  player: RatRacePlayer,
  cash: Money,
  among: readonly Sale[],
): void {
  for (const sale of salesToReach(player, cash, among)) sale.perform(context)
}

export const settling = {
  kind: 'settle',
  flow: 'stays',
  label: () => ({
    ru: 'Продать нужное автоматически и заплатить',
    en: 'Sell what it takes automatically and pay',
  }),
} satisfies Partial<RatRaceChoice>
