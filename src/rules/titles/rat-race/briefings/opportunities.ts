import { type Detail, fact, figure } from '../../../engine/briefing.js'
import { type Money, required } from '../../../engine/state.js'
import type { Say } from '../../../engine/text.js'
import { type Pair, quantity } from '../../../engine/wording.js'
import { priceDetail, rangeOf, shortfallDetails } from '../../../mechanics/briefings/details.js'
import type { InDeck } from '../../../mechanics/cards/decks.js'
import { halfDown } from '../../../mechanics/money.js'
import { couldPayFor, displacedBy, forCash, mustQuitFor } from '../buying.js'
import { assetTitle, assetTitles } from '../card-names.js'
import { type AssetFace, TICKERS } from '../data/faces.js'
import { isBusiness, isCorrupt, isLuxury } from '../data/kinds.js'
import type { Opportunity } from '../edition.js'
import { deputiesCounted } from '../events/cards.js'
import { cashflowOf, creditTotal, sumOf } from '../sheet.js'
import { editionOf, type RatRacePlayer, type RatRaceState } from '../state.js'
import { resaleDetails } from './market.js'
import {
  deputyDetails,
  goalDetails,
  playerOf,
  type RatRaceBriefing,
  type RatRaceSituation,
  sheetDetails,
} from './sheet.js'

type AssetCard = InDeck<AssetFace>

function cardOf({ state, question }: RatRaceSituation): Opportunity {
  return editionOf(state).opportunityCard(required(question.card, 'card'))
}

const QUIT_FIRST: Pair = [
  'Второй бизнес можно открыть, только уйдя с работы.',
  'A second business can be opened only after quitting the job.',
]

/** The time in which the gain in cashflow repays the cash that goes out. Lesser businesses that must be sold count. */
function paybackDetail(outlay: Money, gain: Money): Detail {
  const label: Pair = ['Окупаемость', 'Payback time']
  if (gain <= 0)
    return fact('payback', label, ['Не окупится: поток не вырастет', 'Never: cashflow would not rise'])
  const { ru, en } = quantity(
    Math.max(0, Math.ceil(outlay / gain)),
    ['месяц', 'месяца', 'месяцев'],
    ['month', 'months'],
  )
  return fact('payback', label, [
    `${ru} (месяц — это одна «Получка» или «Прибыль»)`,
    `${en} (a month is one Payday or Profit)`,
  ])
}

function businessDetails(state: RatRaceState, player: RatRacePlayer, card: AssetCard): Detail[] {
  const { cashDelta = 0, cashflowDelta = 0 } = forCash(state, player, card)
  const displaced = displacedBy(card.kind, player.assets)
  const { ru, en } = assetTitles(displaced)
  return [
    figure('income', ['Доход в месяц', 'Income a month'], card.income ?? 0),
    paybackDetail(-cashDelta, cashflowDelta),
    ...(displaced.length > 0
      ? [
          fact(
            'displaced',
            ['Придётся продать по цене покупки', 'Must be sold at cost'],
            [ru, en],
            card.amount + cashDelta,
          ),
        ]
      : []),
    ...(mustQuitFor(player, card.kind) ? [fact('job', ['Работа', 'The job'], QUIT_FIRST)] : []),
  ]
}

function creditDetails({ credit }: AssetCard, say: Say): Detail[] {
  if (!credit) return []
  const [total, payment] = [creditTotal(credit), say.money(credit.payment)]
  const text: Pair = [
    `${say.money(total)}: ${credit.paymentsLeft} мес. по ${payment}`,
    `${say.money(total)}: ${credit.paymentsLeft} payments of ${payment}`,
  ]
  return [fact('creditTotal', ['Всего по кредиту', 'Total on credit'], text, total)]
}

function assetDetails(situation: RatRaceSituation, card: AssetCard): Detail[] {
  const { say } = situation
  const player = playerOf(situation)
  const { cashDelta = 0, cashflowDelta = 0 } = forCash(situation.state, player, card)
  const after = figure(
    'cashflowAfter',
    ['Поток после покупки за наличные', 'Cashflow after buying for cash'],
    cashflowOf(situation.state, player) + cashflowDelta,
  )
  const price = [priceDetail(card.amount), ...shortfallDetails(-cashDelta - player.cash)]
  if (isBusiness(card.kind)) return [...price, ...businessDetails(situation.state, player, card), after]
  if (!isLuxury(card.kind)) return [...price, ...resaleDetails(situation.state, card.kind, card.area ?? 1)]
  return [
    ...price,
    figure('upkeep', ['Содержание в месяц', 'Upkeep a month'], editionOf(situation.state).upkeep[card.kind]),
    after,
    ...creditDetails(card, say),
    figure('resale', ['Можно будет продать за', 'It could be sold for'], halfDown(card.amount)),
    ...goalDetails(situation),
  ]
}

function cardDetails(situation: RatRaceSituation, card: Opportunity): Detail[] {
  switch (card.kind) {
    case 'oddJob':
      return [figure('gain', ['Заработок, без всяких затрат', 'Earnings, at no cost'], card.amount)]
    case 'deal':
      return [
        priceDetail(card.amount),
        figure('gain', ['Чистая прибыль', 'Net profit'], card.profit - card.amount),
      ]
    case 'shares': {
      const held = playerOf(situation).shares.find(({ company }) => company === card.company)
      const paid =
        held &&
        fact(
          'paid',
          ['Уже куплено', 'Already held'],
          [
            `${held.count} шт. за ${situation.say.money(held.cost)}`,
            `${held.count}, bought for ${situation.say.money(held.cost)}`,
          ],
          held.cost,
        )
      return [
        figure('price', ['Цена акции', 'Price of a share'], card.amount),
        ...resaleDetails(situation.state, card.company, 1),
        ...(paid ? [paid] : []),
      ]
    }
    default:
      return assetDetails(situation, card)
  }
}

function deputiesNeeded(card: Opportunity): number {
  return ('deputies' in card ? card.deputies : undefined) ?? 0
}

function takingWarnings(situation: RatRaceSituation, card: Opportunity): Pair[] {
  const { say } = situation
  const warnings: Pair[] = []
  const displaced = 'title' in card ? displacedBy(card.kind, playerOf(situation).assets) : []
  if (displaced.length > 0) {
    const income = say.money(sumOf(displaced, (asset) => asset.income))
    warnings.push([
      `Вы продадите все бизнесы помельче и лишитесь ${income} в месяц.`,
      `You sell all your lesser businesses, and lose ${income} a month.`,
    ])
  }
  if (deputiesNeeded(card) > 0) {
    const { ru, en } = deputiesCounted(deputiesNeeded(card))
    warnings.push([`Вы потратите ${ru} с пометкой «ОК».`, `It uses up ${en} marked OK.`])
  }
  const payOffs = editionOf(situation.state).market.cards.flatMap((each) =>
    each.kind === 'appointment' ? [each.amount] : [],
  )
  if (isCorrupt(card.kind) && payOffs.length > 0) {
    const [ru, en] = rangeOf(payOffs, say)
    warnings.push([
      `Карточка рынка может потребовать откупных, ${ru}.`,
      `A Market card may demand a pay-off, ${en}.`,
    ])
  }
  return warnings
}

/** A business, a chance to earn or a luxury. */
export const opportunity: RatRaceBriefing = {
  waiting(situation) {
    const card = cardOf(situation)
    const sum = situation.say.money(card.amount)
    if (card.kind === 'oddJob')
      return [
        `решает, браться ли за подработку за ${sum}.`,
        `is deciding whether to do an odd job for ${sum}.`,
      ]
    if (card.kind === 'deal')
      return [
        `решает, вкладывать ли ${sum} в разовую сделку.`,
        `is deciding whether to put ${sum} into a one-off deal.`,
      ]
    if (card.kind === 'shares') {
      const { ru, en } = TICKERS[card.company]
      return [
        `решает, покупать ли акции ${ru} по ${sum}.`,
        `is deciding whether to buy ${en} shares at ${sum}.`,
      ]
    }
    const { ru, en } = assetTitle(card.id)
    return [`обдумывает покупку за ${sum}: ${ru}.`, `is deciding whether to buy ${en} for ${sum}.`]
  },
  details(situation) {
    const card = cardOf(situation)
    const needed = fact(
      'deputiesNeeded',
      ['Нужно депутатов с пометкой «ОК»', 'OK deputies needed'],
      String(deputiesNeeded(card)),
    )
    return [
      ...cardDetails(situation, card),
      ...(deputiesNeeded(card) > 0 ? [needed, ...deputyDetails(situation)] : []),
      ...sheetDetails(situation),
    ]
  },
  warnings(situation, { kind }) {
    const card = cardOf(situation)
    if (kind === 'buy' || kind === 'accept') return takingWarnings(situation, card)
    if (kind !== 'buyOnCredit' || !('credit' in card) || !card.credit) return []
    const total = creditTotal(card.credit)
    const [all, extra] = [situation.say.money(total), situation.say.money(total - card.amount)]
    const [ru, en] =
      total > card.amount ? [`, на ${extra} больше цены`, `, ${extra} over the price`] : ['', '']
    return [
      [
        `Всего вы заплатите ${all}${ru}. Пока кредит не погашен, нельзя ни продать покупку, ни перейти в Мир богатых.`,
        `You pay ${all} in all${en}. Until it is paid off, you can neither sell this nor move up.`,
      ],
    ]
  },
}

export const businessDeckBriefing: RatRaceBriefing = {
  waiting: () => ['выбирает, какой бизнес посмотреть.', 'is choosing which kind of business to look at.'],
  details(situation) {
    const { small, medium } = editionOf(situation.state)
    const ranges = [small, medium].map(({ id, name, cards }) => {
      const prices = rangeOf(
        cards.map(({ amount }) => amount),
        situation.say,
      )
      const incomes = rangeOf(
        cards.map(({ income = 0 }) => income),
        situation.say,
      )
      return fact(
        `deck.${id}`,
        [name.ru, name.en],
        [
          `Вложения ${prices[0]}, доход ${incomes[0]} в месяц.`,
          `It costs ${prices[1]}, and earns ${incomes[1]} a month.`,
        ],
      )
    })
    const job = mustQuitFor(playerOf(situation), 'smallBusiness')
      ? [fact('job', ['Работа', 'The job'], QUIT_FIRST)]
      : []
    return [...ranges, ...job, ...sheetDetails(situation)]
  },
  warnings(situation, { kind, target }) {
    const player = playerOf(situation)
    const { medium } = editionOf(situation.state)
    if (kind !== 'draw' || target !== medium.id) return []
    if (!medium.cards.some((card) => couldPayFor(situation.state, player, card))) {
      return [
        ['Сейчас вам не по карману ни один средний бизнес.', 'You cannot afford any medium business now.'],
      ]
    }
    return displacedBy('mediumBusiness', player.assets).length > 0
      ? [
          [
            'Чтобы открыть средний бизнес, придётся продать все малые.',
            'To open a medium business you must sell all your small ones.',
          ],
        ]
      : []
  },
}
