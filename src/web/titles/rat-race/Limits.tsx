import type { ReactNode } from 'react'
import { Amount, toggled } from '../../game/orders/choices'
import { type Binding, defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import type { RatRaceTopic } from '../../generated/graphql'
import { t } from '../../language/language'
import { Check, NumberField } from '../../ui/fields'
import { assetNames, ticker } from './words'

const LIMITS = graphql(`
  query MyRatRaceLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on RatRaceLimits {
            reserve
            paybackMonths
            quitJob
            askAbout
            buyUpTo {
              GC
              CST
              TO
              SCHGP
              cityLand
              countryLand
              house
            }
            sellFrom {
              GC
              CST
              TO
              SCHGP
              cityLand
              countryLand
              house
            }
          }
        }
      }
    }
  }
`)

export const limits = defineLimits({
  query: LIMITS,
  fields: (limits) => (
    <>
      <div className="columns">
        <Amount {...limits.reserve} label={t('Cash never to invest', 'Неприкосновенный запас')} />
        <Amount
          {...limits.paybackMonths}
          label={t('A business must pay back within, months', 'Бизнес должен окупиться за, месяцев')}
        />
      </div>
      <Check
        {...limits.quitJob}
        label={t('Quit my job for a business that needs it', 'Уходить с работы, если того требует бизнес')}
      />
      <Prices {...limits.buyUpTo} title={t('Buy for at most', 'Покупать не дороже')} />
      <Prices {...limits.sellFrom} title={t('Sell for at least', 'Продавать не дешевле')} />
      <Topics {...limits.askAbout} />
    </>
  ),
})

type Commodity = 'GC' | 'CST' | 'TO' | 'SCHGP' | 'cityLand' | 'countryLand' | 'house'

function Prices({
  title,
  value,
  onChange,
}: Binding<Record<Commodity, number | null>> & { title: string }): ReactNode {
  const sotka = t('a sotka', 'сотка')
  const commodities: [Commodity, string][] = [
    ...(['GC', 'CST', 'TO', 'SCHGP'] as const).map((company): [Commodity, string] => [
      company,
      `${t('A share of', 'Акция')} ${ticker(company)}`,
    ]),
    ['cityLand', `${assetNames().CITY_LAND}, ${sotka}`],
    ['countryLand', `${assetNames().COUNTRY_LAND}, ${sotka}`],
    ['house', assetNames().HOUSE],
  ]
  return (
    <fieldset className="columns tight level">
      <legend>{title}</legend>
      {commodities.map(([commodity, name]) => (
        <NumberField
          key={commodity}
          label={name}
          placeholder={t('Ask me', 'Спросить')}
          value={value[commodity]}
          onChange={(price) => onChange({ ...value, [commodity]: price })}
        />
      ))}
    </fieldset>
  )
}

function Topics({ value, onChange }: Binding<RatRaceTopic[]>): ReactNode {
  const names: Record<RatRaceTopic, string> = {
    BUSINESS_DECK: t('Which business to look at', 'Какой бизнес смотреть'),
    BUSINESS: t('Opening a business', 'Открытие бизнеса'),
    EXPANSION: t('Expanding a business', 'Расширение бизнеса'),
    CHANCE: t('Chance cards', 'Карточки «Шанс»'),
    LUXURY: t('Big purchases', 'Крупные покупки'),
    WHIM: t('Whims', 'Причуды'),
    DEPUTIES: t('Deputies', 'Депутаты'),
    PAY_OFF: t('Pay-offs', 'Откупные'),
    SHORTFALL: t('Bills that I cannot pay', 'Счета, на которые не хватает'),
    SEX: t('My character', 'Мой персонаж'),
  }
  return (
    <fieldset className="columns">
      <legend>{t('Always ask me about', 'Всегда спрашивать меня')}</legend>
      {(Object.keys(names) as RatRaceTopic[]).map((topic) => (
        <Check
          key={topic}
          label={names[topic]}
          value={value.includes(topic)}
          onChange={() => onChange(toggled(value, topic))}
        />
      ))}
    </fieldset>
  )
}
