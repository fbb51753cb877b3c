import { extended, fact, figure } from '../../../engine/briefing.js'
import { Scene } from '../../../engine/scene.js'
import { type Money, required } from '../../../engine/state.js'
import { CAUSE, CREDITOR, OWED } from '../../../mechanics/briefings/debt.js'
import {
  settleDetail,
  settleWarning,
  shortfallDetails,
  sumAsked,
} from '../../../mechanics/briefings/details.js'
import { BANK, MAIN_CURRENCY } from '../../../mechanics/money.js'
import { cashNeeded } from '../bills.js'
import { assetTitles } from '../card-names.js'
import { emergencySales, proceedsOf, salesFor, salesToReach } from '../emergency.js'
import { corruptAssetsOf } from '../pay-off.js'
import { type Sale, targetOf } from '../sales.js'
import { cashflowChange, sumOf } from '../sheet.js'
import type { RatRaceState, RatRaceStep } from '../state.js'
import {
  cashflowWarnings,
  playerOf,
  type RatRaceBriefing,
  type RatRaceSituation,
  sheetDetails,
} from './sheet.js'

function sellable(situation: RatRaceSituation): Sale[] {
  const { step } = situation
  const player = playerOf(situation)
  return step.step === 'shortfall'
    ? salesFor(situation.state, player, step)
    : emergencySales(situation.state, player)
}

/** What `settle` would sell to bring the player's cash up to a sum, as details and as warnings. */
function settlement(
  cashToReach: (situation: RatRaceSituation) => Money,
): Pick<RatRaceBriefing, 'details' | 'warnings'> {
  return {
    details(situation) {
      const player = playerOf(situation)
      const sales = salesToReach(player, cashToReach(situation), sellable(situation))
      return [
        ...sheetDetails(situation),
        ...shortfallDetails(cashToReach(situation) - player.cash),
        settleDetail(sales, proceedsOf(sales), situation.say),
      ]
    },
    warnings(situation, { kind }) {
      if (kind !== 'settle') return []
      const player = playerOf(situation)
      const sales = salesToReach(player, cashToReach(situation), sellable(situation))
      const sold = player.assets.filter((asset) => sales.some(({ target }) => target === targetOf(asset)))
      return [
        settleWarning(sales, situation.say),
        ['Всё это уйдёт за полцены.', 'Everything goes for half its cost.'],
        ...cashflowWarnings(situation, cashflowChange(situation.state, player, sold)),
      ]
    },
  }
}

export const shortfall = extended<RatRaceState, RatRaceStep>(
  {
    waiting(situation) {
      const sum = situation.say.money(sumAsked(situation))
      return [`продаёт имущество, чтобы заплатить ${sum}.`, `must pay ${sum}, and is choosing what to sell.`]
    },
    details(situation) {
      const { seat, step, say } = situation
      const { sum: amount, reason } = required(step.step === 'shortfall' ? step : null, 'bill')
      const { label } = say.payment(
        { from: seat, to: BANK, amount, currency: MAIN_CURRENCY, reason },
        new Scene([], 0),
      )
      return [
        figure('debt', OWED, amount),
        fact('creditor', CREDITOR, say.party(BANK)),
        fact('cause', CAUSE, [label.ru, label.en]),
        figure(
          'borrowable',
          ['Можно записать в долг', 'May be left owing'],
          amount - cashNeeded(situation.state, playerOf(situation), amount),
        ),
      ]
    },
  },
  settlement((situation) => cashNeeded(situation.state, playerOf(situation), sumAsked(situation))),
)

export const payOff = extended<RatRaceState, RatRaceStep>(
  {
    waiting(situation) {
      const sum = situation.say.money(sumAsked(situation))
      return [`решает, собирать ли ${sum} на откупные.`, `is deciding whether to raise a pay-off of ${sum}.`]
    },
    details(situation) {
      const corrupt = corruptAssetsOf(playerOf(situation))
      const { ru, en } = assetTitles(corrupt)
      const atStake = fact(
        'atStake',
        ['Что придётся отдать, если не платить', 'Lost if it is not paid'],
        [ru, en],
        sumOf(corrupt, ({ cost }) => cost),
      )
      return [figure('debt', OWED, sumAsked(situation)), ...(corrupt.length > 0 ? [atStake] : [])]
    },
    warnings(situation, { kind, cashflowDelta = 0 }) {
      const cost = sumOf(corruptAssetsOf(playerOf(situation)), (asset) => asset.cost)
      if (kind !== 'giveUp' || cost === 0) return []
      const [paid, income] = [situation.say.money(cost), situation.say.money(Math.abs(cashflowDelta))]
      return [
        [
          `Вы даром отдадите то, что стоило ${paid} и приносит ${income} в месяц.`,
          `You get nothing for what cost ${paid} and earns ${income} a month.`,
        ],
      ]
    },
  },
  settlement(sumAsked),
)
