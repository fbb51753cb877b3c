import type { Money } from '../../engine/state.js'
import { madeBefore } from '../../engine/versions.js'
import type { InDeck } from '../../mechanics/cards/decks.js'
import { BANK, pay } from '../../mechanics/money.js'
import { freeLuxuries, cashAndLuxuriesOf } from './side-actions.js'
import type { AssetFace } from './data/faces.js'
import { type AssetKind, isBusiness, LUXURIES } from './data/kinds.js'
import { okDeputiesOf, useDeputies } from './deputies.js'
import { assetAcquired } from './events/assets.js'
import { winIfDue } from './goals.js'
import { sellAsset } from './sales.js'
import { businessesOf, cashflowChange, cashflowOf, sumOf } from './sheet.js'
import type { Asset, Credit, RatRaceChoice, RatRaceContext, RatRacePlayer, RatRaceState } from './state.js'

type AssetCard = InDeck<AssetFace>

const DISPLACES: Partial<Record<AssetKind, readonly AssetKind[]>> = {
  mediumBusiness: ['smallBusiness'],
  largeBusiness: ['smallBusiness', 'mediumBusiness'],
  corruptBusiness: ['smallBusiness', 'mediumBusiness'],
}

/** The businesses that must be sold, at cost, to open one of this kind. */
export function displacedBy<A extends Pick<Asset, 'kind'>>(kind: AssetKind, assets: readonly A[]): A[] {
  return assets.filter((asset) => DISPLACES[kind]?.includes(asset.kind))
}

function priceAfterRefund(player: RatRacePlayer, card: AssetCard): Money {
  return card.amount - sumOf(displacedBy(card.kind, player.assets), ({ cost }) => cost)
}

/**
 * The highest cashflow that selling luxuries could reach. Selling the last flat may lower it, since rent is then due
 * again.
 */
function bestCashflow(state: RatRaceState, player: RatRacePlayer): Money {
  const free = freeLuxuries(player)
  const saving = (kind: AssetKind): Money => {
    const owned = free.filter((asset) => asset.kind === kind)
    return owned.length === 0
      ? 0
      : Math.max(cashflowChange(state, player, owned), cashflowChange(state, player, owned.slice(1)))
  }
  return cashflowOf(state, player) + sumOf(LUXURIES, saving)
}

/** Credit is given whatever the cashflow. Under rules version 1, the cashflow had to cover a payment. */
function isCreditGiven(state: RatRaceState, { payment }: Credit, cashflow: () => Money): boolean {
  return !madeBefore(state, 2) || payment <= cashflow()
}

/** Whether the player could raise the price in any way. */
export function couldPayFor(state: RatRaceState, player: RatRacePlayer, card: AssetCard): boolean {
  if (cashAndLuxuriesOf(player) >= priceAfterRefund(player, card)) return true
  return card.credit !== undefined && isCreditGiven(state, card.credit, () => bestCashflow(state, player))
}

function assetFrom(card: AssetCard, id: number, credit: Credit | null): Asset {
  const { kind, amount: cost, income = 0, area = null } = card
  return { id, card: card.id, kind, cost, income, area, credit }
}

function acquire(
  context: RatRaceContext,
  { seat }: RatRacePlayer,
  card: AssetCard,
  credit: Credit | null,
): void {
  const { id, kind, cost, income, area } = assetFrom(card, context.state.lastAssetId + 1, credit)
  context.emit(assetAcquired, { seat, asset: id, card: card.id, assetKind: kind, cost, income, area, credit })
  winIfDue(context, seat)
}

export function forCash(state: RatRaceState, player: RatRacePlayer, card: AssetCard): RatRaceChoice {
  const displaced = displacedBy(card.kind, player.assets)
  const price = card.amount
  return {
    kind: 'buy',
    card: card.id,
    cashDelta: 0 - priceAfterRefund(player, card),
    cashflowDelta: cashflowChange(state, player, displaced, [assetFrom(card, 0, null)]),
    label: (say) => ({
      ru: `Купить за ${say.money(price)}${displaced.length > 0 ? ', продав бизнесы помельче' : ''}`,
      en: `Buy for ${say.money(price)}${displaced.length > 0 ? ', selling your lesser businesses' : ''}`,
    }),
    perform(context) {
      for (const business of displaced) sellAsset(context, player.seat, business, business.cost)
      pay(context, player.seat, BANK, price, 'purchase')
      useDeputies(context, player.seat, card.deputies ?? 0)
      acquire(context, player, card, null)
    },
  }
}

function onCredit(
  state: RatRaceState,
  player: RatRacePlayer,
  card: AssetCard,
  credit: Credit,
): RatRaceChoice {
  return {
    kind: 'buyOnCredit',
    card: card.id,
    cashDelta: 0,
    cashflowDelta: cashflowChange(state, player, [], [assetFrom(card, 0, credit)]),
    label: (say) => ({
      ru: `Взять в кредит: ${credit.paymentsLeft} мес. по ${say.money(credit.payment)}`,
      en: `Buy on credit: ${credit.paymentsLeft} payments of ${say.money(credit.payment)}`,
    }),
    perform: (context) => acquire(context, player, card, { ...credit }),
  }
}

export function mustQuitFor(player: RatRacePlayer, kind: string): boolean {
  return isBusiness(kind) && player.employed && businessesOf(player).length > 0
}

/** The ways in which the player can buy the card now, without selling anything first. */
export function waysToBuy(state: RatRaceState, player: RatRacePlayer, card: AssetCard): RatRaceChoice[] {
  if (mustQuitFor(player, card.kind) || okDeputiesOf(player) < (card.deputies ?? 0)) return []
  const ways = player.cash >= priceAfterRefund(player, card) ? [forCash(state, player, card)] : []
  if (card.credit && isCreditGiven(state, card.credit, () => cashflowOf(state, player)))
    ways.push(onCredit(state, player, card, card.credit))
  return ways
}
