import { countFigure, type Reprintable, sumFigure, withFigures } from '../../engine/figures.js'
import { type Money, required } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import { repairsCard, type RepairsFace } from '../../mechanics/buildings/branches.js'
import {
  advanceToCard,
  collectCard,
  payCard,
  type PlainFace,
  receiveCard,
  withFlavourText,
} from '../../mechanics/cards/effects.js'
import type { DeckList } from '../../mechanics/figures.js'
import * as home from './home-cells.js'

type OwnFace = Reprintable & { readonly name: string; readonly text: Phrase } & (
    | { readonly kind: 'visitExchange' | 'turnoverTax' }
    | { readonly kind: 'receiveByLot' | 'payByLot'; readonly sums: readonly Money[] }
    | { readonly kind: 'forcedShares'; readonly shares: number }
    | { readonly kind: 'priceRise'; readonly points: number }
  )

export type BusinessmanFace = PlainFace | RepairsFace | OwnFace

function byLot(name: string, kind: 'receiveByLot' | 'payByLot', printed: readonly Money[]): BusinessmanFace {
  const specs = printed.map(
    (sum, lot) => [`amount.${lot}`, sumFigure([`Сумма ${lot + 1}`, `Amount ${lot + 1}`], sum)] as const,
  )
  return withFigures(Object.fromEntries(specs), (values): OwnFace => {
    const sums = Object.values(values)
    const text: Phrase = (say) => {
      const listed = sums.map((sum) => say.money(sum)).join(' / ')
      return kind === 'payByLot'
        ? { ru: `Заплатите по жребию: ${listed}.`, en: `Pay one of these, by lot: ${listed}.` }
        : { ru: `Получите по жребию: ${listed}.`, en: `Receive one of these, by lot: ${listed}.` }
    }
    return { name, kind, sums, text }
  })
}

const visitExchange: BusinessmanFace = {
  name: 'visit-exchange',
  kind: 'visitExchange',
  text: () => ({ ru: 'Можете сыграть на бирже.', en: 'You may visit the exchange.' }),
}

const turnoverTax: BusinessmanFace = {
  name: 'turnover-tax',
  kind: 'turnoverTax',
  text: () => ({
    ru: 'Налог с оборота. Заплатите половину цены последнего владения, купленного у банка.',
    en: 'Turnover tax. Pay half the price of the last holding that you bought from the bank.',
  }),
}

/** The numbers that a card may spell out, from one. */
const COUNTS: readonly Readonly<Record<'shares' | 'points', Pair>>[] = [
  { shares: ['одну акцию', 'one share'], points: ['один пункт', 'one point'] },
  { shares: ['две акции', 'two shares'], points: ['два пункта', 'two points'] },
  { shares: ['три акции', 'three shares'], points: ['три пункта', 'three points'] },
  { shares: ['четыре акции', 'four shares'], points: ['четыре пункта', 'four points'] },
  { shares: ['пять акций', 'five shares'], points: ['пять пунктов', 'five points'] },
]
const SPELT = { min: 1, max: COUNTS.length }

const forcedShares = withFigures(
  { shares: countFigure(['Акций', 'Shares'], 3, SPELT) },
  ({ shares }): OwnFace => {
    const [ru, en] = required(COUNTS[shares - 1], 'count').shares
    const text: Phrase = () => ({
      ru: `Подписка добровольно-принудительная. Купите по курсу ${ru} одного цвета.`,
      en: `The subscription is voluntary, and you have been volunteered. Buy ${en} of one colour.`,
    })
    return { name: 'buy-shares', kind: 'forcedShares', shares, text }
  },
)

const priceRise = withFigures(
  { points: countFigure(['Пунктов', 'Points'], 3, SPELT) },
  ({ points }): OwnFace => {
    const [ru, en] = required(COUNTS[points - 1], 'count').points
    const text: Phrase = () => ({
      ru: `О вас пишут в газетах. Один из цветов ваших акций дорожает на ${ru}.`,
      en: `The papers are writing about you. One of the colours that you hold rises ${en}.`,
    })
    return { name: 'price-rise', kind: 'priceRise', points, text }
  },
)

function card(face: BusinessmanFace, ru: string, en: string, count = 1): [BusinessmanFace, number] {
  return [withFlavourText(face, { ru, en }), count]
}

// prettier-ignore
export const surpriseList: DeckList<BusinessmanFace> = { id: 'surprise', name: home.surprise.name, faces: [
  card(visitExchange, 'Знакомый маклер шепнул новость.', 'A broker you know whispers a tip.'),
  card(advanceToCard(0), 'Пора начать с чистого листа.', 'It is time for a fresh start.'),
  card(advanceToCard(5), 'Вам достали билет на финал.', 'Someone has got you a ticket for the final.'),
  card(advanceToCard(13), 'Завезли импортный товар.', 'Imported goods have come in.'),
  card(advanceToCard(21), 'Сегодня премьера.', 'It is opening night.'),
  card(advanceToCard(30), 'Прилетели иностранные партнёры.', 'Your foreign partners have flown in.'),
  card(advanceToCard(32), 'Горит путёвка на море.', 'A seaside holiday is going spare.'),
  card(collectCard(15_000), 'Вы собираете паевые взносы.', 'Your co-operative calls in its dues.'),
  card(repairsCard(2_000, 5_000), 'Крыши не пережили зиму.', 'The roofs did not survive the winter.'),
  card(byLot('childrens-world', 'payByLot', [5_000, 10_000, 15_000, 20_000]), 'Вы зашли с детьми в «Детский мир».', 'You take the children to Children’s World.'),
] }

// prettier-ignore
export const noticeList: DeckList<BusinessmanFace> = { id: 'notice', name: home.notice.name, faces: [
  card(visitExchange, 'Вам прислали пропуск на торги.', 'A pass to the trading floor has come.'),
  card(receiveCard(1_000), 'Пришёл почтовый перевод.', 'A postal order has come.'),
  card(receiveCard(15_000), 'Нашёлся покупатель на старое оборудование.', 'Your old equipment finds a buyer.'),
  card(byLot('inheritance', 'receiveByLot', [10_000, 20_000, 30_000, 50_000]), 'Вам оставили наследство.', 'You have come into an inheritance.'),
  card(payCard(10_000), 'Штраф за опоздание с отчётом.', 'You are fined for a late return.', 2),
  card(payCard(20_000), 'Штраф за срыв поставок.', 'You are fined for missed deliveries.'),
  [turnoverTax, 1],
  [forcedShares, 1],
  [priceRise, 1],
] }
