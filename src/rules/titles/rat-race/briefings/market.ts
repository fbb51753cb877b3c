import { type Detail, fact, figure } from '../../../engine/briefing.js'
import { type Money, required } from '../../../engine/state.js'
import type { Say } from '../../../engine/text.js'
import type { Pair } from '../../../engine/wording.js'
import { cashDetail, sumAsked } from '../../../mechanics/briefings/details.js'
import { expandable } from '../businesses.js'
import { assetName } from '../card-names.js'
import { TICKERS } from '../data/faces.js'
import { isCompany } from '../data/kinds.js'
import { type OfferFace, unitOf } from '../data/market-faces.js'
import { marketValue } from '../offers.js'
import { targetOf } from '../sales.js'
import { editionOf, type RatRaceState } from '../state.js'
import { playerOf, type RatRaceBriefing, type RatRaceSituation } from './sheet.js'

/** Every price that the Market deck offers for one unit of a commodity, a company's bankruptcy included. */
function marketPrices(state: RatRaceState, commodity: string): Money[] {
  return editionOf(state).market.cards.flatMap((card) =>
    (card.kind === 'offer' && card.commodity === commodity) ||
    (card.kind === 'companyBankruptcy' && card.company === commodity)
      ? [card.amount]
      : [],
  )
}

/** The range of the Market's prices for so many units. It is read from the full deck, whose order is secret. */
export function resaleDetails(state: RatRaceState, commodity: string, units: number): Detail[] {
  const prices = marketPrices(state, commodity).map((price) => price * units)
  if (prices.length === 0)
    return [
      fact(
        'resale',
        ['Цена на рынке', 'Market price'],
        ['В этой игре рынок этого не покупает.', 'In this game the market never buys it.'],
      ),
    ]
  const [ru, en] = isCompany(commodity) ? [' за акцию', ' for a share'] : ['', '']
  return [
    figure('resaleMin', [`Худшая цена на рынке${ru}`, `Lowest market price${en}`], Math.min(...prices)),
    figure('resaleMax', [`Лучшая цена на рынке${ru}`, `Highest market price${en}`], Math.max(...prices)),
  ]
}

function offerOf({ state, question }: RatRaceSituation): OfferFace {
  const card = editionOf(state).marketCard(required(question.card, 'card'))
  return required(card.kind === 'offer' ? card : null, 'offer')
}

function paidDetail(key: string, name: Pair, cost: Money, proceeds: Money, say: Say): Detail {
  const [paid, offered] = [say.money(cost), say.money(proceeds)]
  return fact(
    `paid.${key}`,
    name,
    [`Куплено за ${paid}, сейчас дают ${offered}.`, `Bought for ${paid}; it would now fetch ${offered}.`],
    cost,
  )
}

export const marketOffer: RatRaceBriefing = {
  waiting(situation) {
    const { commodity, amount } = offerOf(situation)
    const [unit, price] = [unitOf(commodity), situation.say.money(amount)]
    return [
      `решает, продавать ли по ${price} за ${unit.ru}.`,
      `is deciding whether to sell at ${price} for ${unit.en}.`,
    ]
  },
  details(situation) {
    const { say } = situation
    const { commodity, amount } = offerOf(situation)
    const { assets, shares } = playerOf(situation)
    const unit = unitOf(commodity)
    const prices = marketPrices(situation.state, commodity)
    return [
      figure('price', [`Цена за ${unit.ru}`, `Price for ${unit.en}`], amount),
      figure('resaleMin', ['Худшая цена на рынке', 'Lowest market price'], Math.min(...prices)),
      figure('resaleMax', ['Лучшая цена на рынке', 'Highest market price'], Math.max(...prices)),
      ...shares
        .filter(({ company }) => company === commodity)
        .map(({ company, count, cost }) =>
          paidDetail(
            `shares-${company}`,
            [`Акции ${TICKERS[company].ru}, ${count} шт.`, `${TICKERS[company].en} shares: ${count}`],
            cost,
            count * amount,
            say,
          ),
        ),
      ...assets
        .filter(({ kind }) => kind === commodity)
        .map((asset) => {
          const { ru, en } = assetName(asset.card)
          return paidDetail(targetOf(asset), [ru, en], asset.cost, marketValue(asset, amount), say)
        }),
      cashDetail(situation),
    ]
  },
  warnings(situation, { kind }) {
    const { commodity, amount } = offerOf(situation)
    const held = playerOf(situation).shares.find(({ company }) => company === commodity)
    if (kind !== 'sellShares' || !held || held.cost <= held.count * amount) return []
    const mean = situation.say.money(Math.ceil(held.cost / held.count))
    return [
      [
        `Это дешевле, чем вы платили: в среднем ${mean} за акцию.`,
        `That is less than you paid: ${mean} a share on average.`,
      ],
    ]
  },
}

export const expansionBriefing: RatRaceBriefing = {
  waiting: () => ['выбирает, какой бизнес расширить.', 'is choosing a business to expand.'],
  details: (situation) => [
    figure('gain', ['Прибавка в месяц', 'Extra income a month'], sumAsked(situation)),
    ...expandable(playerOf(situation)).map((business) => {
      const [{ ru, en }, income] = [assetName(business.card), situation.say.money(business.income)]
      return fact(
        `income.${targetOf(business)}`,
        [ru, en],
        [`Сейчас ${income} в месяц.`, `Now ${income} a month.`],
        business.income,
      )
    }),
    fact(
      'risk',
      ['Что учесть', 'To bear in mind'],
      [
        'Сектор «Банкротство» отнимает самый новый бизнес. В списке он последний.',
        'The Bankruptcy sector takes the newest business, which is the last in this list.',
      ],
    ),
  ],
}
