import { withAmount } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import type { Phrase, Text } from '../../../engine/text.js'
import { type Priced, TICKERS, tierOf, type Tiers, withStory } from './faces.js'
import { type Commodity, type Company, isCompany } from './kinds.js'

const LEVELS = {
  smallBusiness: { ru: 'малый', en: 'small' },
  mediumBusiness: { ru: 'средний', en: 'medium' },
  largeBusiness: { ru: 'крупный', en: 'large' },
}

/** `amount` is the price of a sotka, a house or a share. */
export type OfferFace = Priced & { readonly kind: 'offer'; readonly commodity: Commodity }

export type MarketFace =
  | OfferFace
  | (Priced & { readonly kind: 'companyBankruptcy'; readonly company: Company })
  | (Priced & { readonly kind: 'expansion' | 'appointment' })
  | (Priced & { readonly kind: 'political'; readonly level: keyof typeof LEVELS })
  | { readonly kind: 'reElection'; readonly name: string; readonly text: Phrase }

const DEMAND: Readonly<Record<Commodity, Tiers>> = {
  countryLand: [
    [2_800, 'Соседу негде сажать картошку', 'A neighbour has nowhere to plant potatoes'],
    [8_500, 'Горожан потянуло к земле', 'Townsfolk feel the call of the soil'],
    [Infinity, 'Здесь пройдёт трасса', 'The motorway is coming this way'],
  ],
  cityLand: [
    [Infinity, 'Городу не хватает ещё одного торгового центра', 'The city is one shopping centre short'],
  ],
  house: [
    [75_000, 'Дачный сезон на носу', 'The dacha season is near'],
    [Infinity, 'Тишина вошла в моду', 'Silence has come into fashion'],
  ],
  GC: [[Infinity, 'Годовой отчёт снова никого не удивил', 'The annual report again surprises nobody']],
  CST: [
    [400, 'Презентацию перенесли', 'The launch is put off'],
    [Infinity, 'На презентации всё заработало', 'At the launch, the thing worked'],
  ],
  TO: [
    [60, 'Из скважины пошла вода', 'The well strikes water'],
    [Infinity, 'Из скважины пошло что-то чёрное', 'The well strikes something black'],
  ],
  SCHGP: [[Infinity, 'Шурин не подходит к телефону', 'Your brother-in-law is not answering the phone']],
}

const UNITS = {
  countryLand: { ru: 'сотку загородной земли', en: 'a sotka of country land' },
  cityLand: { ru: 'сотку городской земли', en: 'a sotka of city land' },
  house: { ru: 'загородный дом', en: 'a country house' },
}

export function unitOf(commodity: Commodity): Text {
  if (!isCompany(commodity)) return UNITS[commodity]
  return { ru: `акцию ${TICKERS[commodity].ru}`, en: `a ${TICKERS[commodity].en} share` }
}

export function offer(commodity: Commodity, printed: Money): MarketFace {
  return withAmount(printed, (amount): MarketFace => {
    const unit = unitOf(commodity)
    const text = withStory(tierOf(DEMAND[commodity], printed), (say) => ({
      ru: `За ${unit.ru} дают ${say.money(amount)}. Продать может любой владелец.`,
      en: `Any holder may sell at ${say.money(amount)} for ${unit.en}.`,
    }))
    return { name: `offer-${commodity}-${printed}`, kind: 'offer', commodity, amount, text }
  })
}

export function companyBankruptcy(company: Company, printed: Money): MarketFace {
  return withAmount(printed, (amount): MarketFace => {
    const text: Phrase = (say) => ({
      ru: `Правление ${TICKERS[company].ru} улетело в отпуск с кассой. Все акции продаются по ${say.money(amount)}.`,
      en: `The board of ${TICKERS[company].en} has taken the till on holiday. All its shares are sold at ${say.money(amount)}.`,
    })
    return { name: `bankruptcy-${company}-${printed}`, kind: 'companyBankruptcy', company, amount, text }
  })
}

const GROWTH: Tiers = [
  [500, 'На вывеске исправили ошибку', 'The spelling on your sign is put right'],
  [1_250, 'Конкурент ушёл в монастырь', 'Your competitor has entered a monastery'],
  [Infinity, 'Остановку перенесли к вашей двери', 'The bus stop has been moved to your door'],
]

export function expansion(printed: Money): MarketFace {
  return withAmount(printed, (amount): MarketFace => {
    const text = withStory(tierOf(GROWTH, printed), (say) => ({
      ru: `Если вы ушли с работы, доход одного вашего малого бизнеса растёт на ${say.money(amount)}.`,
      en: `If you have left your job, one of your small businesses earns ${say.money(amount)} more a month.`,
    }))
    return { name: `expansion-${printed}`, kind: 'expansion', amount, text }
  })
}

export const reElection: MarketFace = {
  name: 're-election',
  kind: 'reElection',
  text: () => ({
    ru: 'Досрочные перевыборы. Все теряют своих депутатов; деньги не возвращаются.',
    en: 'An early election. Everyone loses their deputies, and there are no refunds.',
  }),
}

export function appointment(printed: Money, ru: string, en: string): MarketFace {
  return withAmount(printed, (amount): MarketFace => {
    const text: Phrase = (say) => ({
      ru: `Новый ${ru} объявил войну коррупции. Мир стоит ${say.money(amount)}: платите или отдайте коррупционные бизнесы и землю.`,
      en: `The new ${en} declares war on corruption. Peace costs ${say.money(amount)}: pay, or give up your corrupt businesses and land.`,
    })
    return { name: `appointment-${printed}`, kind: 'appointment', amount, text }
  })
}

export function political(level: keyof typeof LEVELS, printed: Money, ru: string, en: string): MarketFace {
  return withAmount(Math.abs(printed), (sum): MarketFace => {
    const amount = printed > 0 ? sum : 0 - sum
    const text = withStory({ ru, en }, (say) => ({
      ru: `Все ${printed > 0 ? 'получают' : 'платят'} по ${say.money(sum)} за каждый ${LEVELS[level].ru} бизнес.`,
      en: `Everyone ${printed > 0 ? 'receives' : 'pays'} ${say.money(sum)} for each ${LEVELS[level].en} business.`,
    }))
    return {
      name: `${printed > 0 ? 'grant' : 'levy'}-${Math.abs(printed)}`,
      kind: 'political',
      level,
      amount,
      text,
    }
  })
}
