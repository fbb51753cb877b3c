import { sumFigure, withAmount, withFigures } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import { priceFigure } from '../../../mechanics/figures.js'
import {
  type AssetFace,
  businessFigures,
  type Priced,
  TICKERS,
  tierOf,
  type Tiers,
  withPrice,
  withStory,
} from './faces.js'
import type { Company } from './kinds.js'

export type DealFace = Priced & { readonly kind: 'deal'; readonly profit: Money; readonly deputies: number }
export type OddJobFace = Priced & { readonly kind: 'oddJob' }
/** `amount` is the price of one share. */
export type SharesFace = Priced & {
  readonly kind: 'shares'
  readonly company: Company
  readonly min: number
  readonly max: number
}
export type ChanceFace = AssetFace | DealFace | OddJobFace | SharesFace

export function corruptBusiness(
  printed: Money,
  earnings: Money,
  deputies: number,
  ru: string,
  en: string,
): ChanceFace {
  return withFigures(businessFigures(printed, earnings), ({ amount, income }): ChanceFace => {
    const title = { ru, en }
    const text = withStory(title, (say) => ({
      ru: `Вложения — ${say.money(amount)}, доход — ${say.money(income)} в месяц. Нужно депутатов с пометкой «ОК»: ${deputies}.`,
      en: `Invest ${say.money(amount)} to earn ${say.money(income)} a month. OK deputies needed: ${deputies}.`,
    }))
    return {
      name: `business-${printed}-${earnings}`,
      kind: 'corruptBusiness',
      title,
      amount,
      income,
      deputies,
      text,
    }
  })
}

export function deal(printed: Money, proceeds: Money, deputies: number, ru: string, en: string): ChanceFace {
  return withFigures(
    {
      amount: priceFigure(['Вложения', 'Investment'], printed),
      profit: sumFigure(['Выручка', 'Proceeds'], proceeds),
    },
    ({ amount, profit }): ChanceFace => {
      const text = withStory({ ru, en }, (say) => ({
        ru: `Вложите ${say.money(amount)} и сразу получите ${say.money(profit)}. Нужно депутатов с пометкой «ОК»: ${deputies}.`,
        en: `Put in ${say.money(amount)} and take out ${say.money(profit)} at once. OK deputies needed: ${deputies}.`,
      }))
      return { name: `deal-${printed}`, kind: 'deal', amount, profit, deputies, text }
    },
  )
}

export function cityLand(printed: Money, area: number, deputies: number, ru: string, en: string): ChanceFace {
  return withPrice(printed, (amount): ChanceFace => {
    const title = { ru: `Городская земля, ${area} сот.`, en: `City land, ${area} sotkas` }
    const text = withStory({ ru, en }, (say) => ({
      ru: `${title.ru}, за ${say.money(amount)}. Нужно депутатов с пометкой «ОК»: ${deputies}.`,
      en: `${title.en}, for ${say.money(amount)}. OK deputies needed: ${deputies}.`,
    }))
    return { name: `city-land-${area}`, kind: 'cityLand', title, amount, area, deputies, text }
  })
}

export function oddJob(printed: Money, ru: string, en: string): ChanceFace {
  return withAmount(printed, (amount): ChanceFace => {
    const text = withStory({ ru, en }, (say) => ({
      ru: `Можно заработать ${say.money(amount)}.`,
      en: `You may earn ${say.money(amount)}.`,
    }))
    return { name: `odd-job-${printed}`, kind: 'oddJob', amount, text }
  })
}

const PLOTS: Tiers = [
  [250, 'Летом здесь почти сухо', 'In summer it is nearly dry'],
  [600, 'Дорогу обещают к следующим выборам', 'A road is promised by the next election'],
  [1_200, 'Колхоз распродаёт светлое будущее', 'The collective farm is selling off its bright future'],
  [Infinity, 'Сосны, река и забор прокурора', 'Pines, a river and the prosecutor’s fence'],
]

export function countryLand(area: number, printed: Money): ChanceFace {
  return withFigures(
    { amount: priceFigure(['Цена сотки', 'Price of a sotka'], printed) },
    ({ amount: perSotka }): ChanceFace => {
      const amount = area * perSotka
      const title = { ru: `Земля за городом, ${area} сот.`, en: `Country land, ${area} sotkas` }
      const text = withStory(tierOf(PLOTS, printed), (say) => ({
        ru: `${title.ru}, по ${say.money(perSotka)} за сотку: всего ${say.money(amount)}.`,
        en: `${title.en}, at ${say.money(perSotka)} a sotka: ${say.money(amount)} in all.`,
      }))
      return { name: `land-${area}-${printed}`, kind: 'countryLand', title, amount, area, text }
    },
  )
}

const HOUSES: Tiers = [
  [14_000, 'Изба с видом на звёзды через крышу', 'Hut with a view of the stars through the roof'],
  [28_000, 'Домик с удобствами в саду', 'Cabin with conveniences in the garden'],
  [50_000, 'Дача забытого академика', 'Forgotten academician’s dacha'],
  [Infinity, 'Недострой с башенкой', 'Unfinished house with a turret'],
]

export function house(printed: Money): ChanceFace {
  return withPrice(printed, (amount): ChanceFace => {
    const title = tierOf(HOUSES, printed)
    const text = withStory(title, (say) => ({
      ru: `Загородный дом за ${say.money(amount)}, для перепродажи.`,
      en: `A country house for ${say.money(amount)}, to sell on.`,
    }))
    return { name: `house-${printed}`, kind: 'house', title, amount, text }
  })
}

const PROSPECTUSES: Readonly<Record<Company, Text>> = {
  GC: { ru: 'Скучная компания со скучной прибылью', en: 'A dull company with dull profits' },
  CST: {
    ru: 'Никто не знает, что они делают, но все хвалят',
    en: 'Nobody knows what they make, but all praise it',
  },
  TO: { ru: 'Нефть ещё не нашли, но уже ищут', en: 'They have found no oil yet, but they are looking' },
  SCHGP: { ru: 'Шурин уверяет, что дело верное', en: 'Your brother-in-law says it cannot fail' },
}

export function shares(company: Company, printed: Money, min: number, max: number): ChanceFace {
  return withPrice(printed, (amount): ChanceFace => {
    const text = withStory(PROSPECTUSES[company], (say) => ({
      ru: `Акции ${TICKERS[company].ru} по ${say.money(amount)}, от ${min} до ${max} шт.`,
      en: `${TICKERS[company].en} shares at ${say.money(amount)}, from ${min} to ${max} of them.`,
    }))
    return { name: `shares-${company}-${printed}`, kind: 'shares', company, amount, min, max, text }
  })
}
