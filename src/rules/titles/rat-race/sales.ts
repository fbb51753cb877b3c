import type { Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { BANK, pay } from '../../mechanics/money.js'
import { assetTitle } from './card-names.js'
import { TICKERS } from './data/faces.js'
import { assetReleased, shareholdingChanged } from './events/assets.js'
import { cashflowChange } from './sheet.js'
import type { Asset, RatRaceChoice, RatRacePlayer, RatRaceState, Shareholding } from './state.js'

/** Selling one asset, or one company's shares, to the bank. */
export interface Sale extends RatRaceChoice {
  readonly cashDelta: Money
  readonly perform: (context: RuleContext<RatRaceState>) => void
}

export function targetOf({ kind, id }: Pick<Asset, 'kind' | 'id'>): string {
  return `${kind}-${id}`
}

export function loseAssets(context: RuleContext<RatRaceState>, seat: Seat, assets: readonly Asset[]): void {
  for (const { id, card } of assets) context.emit(assetReleased, { seat, asset: id, card, parting: 'lost' })
}

export function sellAsset(
  context: RuleContext<RatRaceState>,
  seat: Seat,
  { id, card }: Asset,
  sum: Money,
): void {
  context.emit(assetReleased, { seat, asset: id, card, parting: 'sold' })
  pay(context, BANK, seat, sum, 'sale')
}

export function sellShares(
  context: RuleContext<RatRaceState>,
  seat: Seat,
  held: Shareholding,
  sold: number,
  sum: Money,
): void {
  const count = held.count - sold
  // BigInt, because the product can exceed `Number.MAX_SAFE_INTEGER`.
  const cost = Number((BigInt(held.cost) * BigInt(count)) / BigInt(held.count))
  context.emit(shareholdingChanged, { seat, company: held.company, count, cost })
  pay(context, BANK, seat, sum, 'sale')
}

export function assetSale(state: RatRaceState, player: RatRacePlayer, asset: Asset, sum: Money): Sale {
  const { card } = asset
  return {
    kind: 'sell',
    target: targetOf(asset),
    card,
    cashDelta: sum,
    cashflowDelta: cashflowChange(state, player, [asset]),
    label: (say) => ({
      ru: `Продать за ${say.money(sum)}: ${assetTitle(card).ru}`,
      en: `Sell ${assetTitle(card).en} for ${say.money(sum)}`,
    }),
    perform: (context) => sellAsset(context, player.seat, asset, sum),
  }
}

export function holdingSale({ seat }: RatRacePlayer, held: Shareholding, sum: Money): Sale {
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
    perform: (context) => sellShares(context, seat, held, held.count, sum),
  }
}
