import type { Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { BANK, pay } from '../../mechanics/money.js'
import { assetTitle } from './data/decks.js'
import { TICKERS } from './data/faces.js'
import { assetReleased, shareholdingChanged } from './events/assets.js'
import { cashflowChange } from './sheet.js'
import type { Asset, Racer, RatRaceChoice, RatRaceState, Shareholding } from './state.js'

/** Selling one asset, or one company's shares, to the bank. */
export interface Sale extends RatRaceChoice {
  readonly cashDelta: Money
  readonly perform: (table: RuleContext<RatRaceState>) => void
}

export function targetOf({ kind, id }: Pick<Asset, 'kind' | 'id'>): string {
  return `${kind}-${id}`
}

export function loseAssets(table: RuleContext<RatRaceState>, seat: Seat, assets: readonly Asset[]): void {
  for (const { id, card } of assets) table.emit(assetReleased, { seat, asset: id, card, parting: 'lost' })
}

export function sellAsset(
  table: RuleContext<RatRaceState>,
  seat: Seat,
  { id, card }: Asset,
  sum: Money,
): void {
  table.emit(assetReleased, { seat, asset: id, card, parting: 'sold' })
  pay(table, BANK, seat, sum, 'sale')
}

export function sellShares(
  table: RuleContext<RatRaceState>,
  seat: Seat,
  held: Shareholding,
  sold: number,
  sum: Money,
): void {
  const count = held.count - sold
  // BigInt, because the product can exceed `Number.MAX_SAFE_INTEGER`.
  const cost = Number((BigInt(held.cost) * BigInt(count)) / BigInt(held.count))
  table.emit(shareholdingChanged, { seat, company: held.company, count, cost })
  pay(table, BANK, seat, sum, 'sale')
}

export function assetSale(player: Racer, asset: Asset, sum: Money): Sale {
  const { card } = asset
  return {
    kind: 'sell',
    target: targetOf(asset),
    card,
    cashDelta: sum,
    cashflowDelta: cashflowChange(player, [asset]),
    label: (say) => ({
      ru: `Продать за ${say.money(sum)}: ${assetTitle(card).ru}`,
      en: `Sell ${assetTitle(card).en} for ${say.money(sum)}`,
    }),
    perform: (table) => sellAsset(table, player.seat, asset, sum),
  }
}

export function holdingSale({ seat }: Racer, held: Shareholding, sum: Money): Sale {
  const ticker = TICKERS[held.company]
  return {
    kind: 'sell',
    target: `shares-${held.company}`,
    cashDelta: sum,
    cashflowDelta: 0,
    label: (say) => ({
      ru: `Продать все акции ${ticker.ru} за ${say.money(sum)}`,
      en: `Sell all ${ticker.en} shares for ${say.money(sum)}`,
    }),
    perform: (table) => sellShares(table, seat, held, held.count, sum),
  }
}
