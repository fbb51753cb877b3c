import { type CellIndex, required, type Money, type Seat } from '../../engine/state.js'
import { declineChoice } from '../../mechanics/asking.js'
import { BANK, halfDown, MAIN_CURRENCY, pay } from '../../mechanics/money.js'
import { assetTitle } from './card-names.js'
import { isLuxury } from './data/kinds.js'
import { creditReduced } from './events/assets.js'
import { debtRecorded, jobQuit } from './events/career.js'
import { assetSale, targetOf } from './sales.js'
import { owedOn, salaryOf, sumOf } from './sheet.js'
import type { Asset, RatRaceAsk, RatRaceChoice, RatRacePlayer, RatRaceState } from './state.js'

/*
 * Side actions that a player may take during any of their decisions, such as repaying debt. The question is then
 * asked again.
 */

export function freeLuxuries({ assets }: RatRacePlayer): Asset[] {
  return assets.filter(({ kind, credit }) => isLuxury(kind) && !credit)
}

/** Cash, and what luxuries would fetch. */
export function cashAndLuxuriesOf(player: RatRacePlayer): Money {
  return player.cash + sumOf(freeLuxuries(player), ({ cost }) => halfDown(cost))
}

export function quitting(state: RatRaceState, player: RatRacePlayer): RatRaceChoice[] {
  if (!player.employed) return []
  return [
    {
      kind: 'quit',
      flow: 'aside',
      cashDelta: 0,
      cashflowDelta: -salaryOf(state, player),
      label: () => ({ ru: 'Уйти с работы', en: 'Quit your job' }),
      perform: (context) => context.emit(jobQuit, { seat: player.seat }),
    },
  ]
}

function repayingCredit({ seat }: RatRacePlayer, asset: Asset): RatRaceChoice {
  const { id, card, credit } = asset
  const owed = owedOn(asset)
  return {
    kind: 'repayCredit',
    target: targetOf(asset),
    flow: 'aside',
    card,
    cashDelta: -owed,
    cashflowDelta: required(credit, 'credit').payment,
    label: (say) => ({
      ru: `Погасить кредит за ${say.money(owed)}: ${assetTitle(card).ru}`,
      en: `Pay off ${assetTitle(card).en} for ${say.money(owed)}`,
    }),
    perform(context) {
      pay(context, seat, BANK, owed, 'creditRepaid')
      context.emit(creditReduced, { seat, asset: id, card, credit: null })
    },
  }
}

function repayingDebt({ seat, cash, debt }: RatRacePlayer): RatRaceChoice {
  return {
    kind: 'repayDebt',
    flow: 'aside',
    amount: { min: 1, max: Math.min(cash, debt), step: 1, unit: MAIN_CURRENCY },
    cashflowDelta: 0,
    label: () => ({ ru: 'Вернуть долг или его часть', en: 'Repay some or all of your debt' }),
    perform(context, { amount = 0 }) {
      pay(context, seat, BANK, amount, 'debtRepaid')
      context.emit(debtRecorded, { seat, total: debt - amount })
    },
  }
}

/** A question to this player, with their side actions listed after its answers. */
export function withSideActions(
  state: RatRaceState,
  player: RatRacePlayer,
  question: Omit<RatRaceAsk, 'seat'>,
): RatRaceAsk {
  const actions = [...question.actions, ...quitting(state, player)]
  for (const asset of freeLuxuries(player)) {
    actions.push({
      ...assetSale(state, player, asset, halfDown(asset.cost)),
      kind: 'sellLuxury',
      flow: 'aside',
    })
  }
  for (const asset of player.assets) {
    if (asset.credit && owedOn(asset) <= player.cash) actions.push(repayingCredit(player, asset))
  }
  if (player.debt > 0 && player.cash > 0) actions.push(repayingDebt(player))
  return { seat: player.seat, ...question, actions }
}

/** The choice to decline. Like the other answers to an offer, it reports its effect on the balance sheet. */
export function declining(seat: Seat, cell: CellIndex): RatRaceChoice {
  return { cashDelta: 0, cashflowDelta: 0, ...declineChoice(seat, cell) }
}
