import { withAmount, withFigures } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Printed } from '../../mechanics/board.js'
import { priceFigure } from '../../mechanics/figures.js'
import { DOLLARS, type Sums } from './sums.js'

/** A branch is priced in roubles and an enterprise in dollars. */
const GROUPS = {
  A: { colour: '#9c6644', buildingPrice: 4_000, enterprisePrice: 1_600 },
  B: { colour: '#4fb3bf', buildingPrice: 5_000, enterprisePrice: 3_000 },
  C: { colour: '#9b59b6', buildingPrice: 7_000, enterprisePrice: 4_400 },
  D: { colour: '#ef8d32', buildingPrice: 8_000, enterprisePrice: 6_000 },
  E: { colour: '#d1495b', buildingPrice: 10_000, enterprisePrice: 7_300 },
  F: { colour: '#e0bf2f', buildingPrice: 11_000, enterprisePrice: 8_800 },
  G: { colour: '#3c9156', buildingPrice: 13_000, enterprisePrice: 10_200 },
  H: { colour: '#30559e', buildingPrice: 14_000, enterprisePrice: 11_700 },
}

type Group = keyof typeof GROUPS
type Rents = readonly [empty: Money, one: Money, two: Money, three: Money, enterprise: Money]

export type PrintedCell =
  | (Printed & (typeof GROUPS)[Group] & { kind: 'plot'; price: Money; rents: Rents })
  | (Printed & { kind: 'lottery'; amount: Money })
  | (Printed & { kind: 'start' | 'chance' | 'insurer' | 'currencyExchange' | 'taxOffice' })

export function plot(group: Group, [ru, en]: [string, string], price: Money, rents: Rents): PrintedCell {
  const figure = priceFigure(
    ['Цена предприятия в долларах', 'Price of an enterprise, in dollars'],
    GROUPS[group].enterprisePrice,
    DOLLARS,
  )
  return withFigures({ enterprisePrice: figure }, ({ enterprisePrice }): PrintedCell => ({
    kind: 'plot',
    name: { ru, en },
    group,
    ...GROUPS[group],
    enterprisePrice,
    price,
    rents,
    note: (say) => ({
      ru: `Валютное предприятие здесь стоит ${say.money(enterprisePrice, DOLLARS)}.`,
      en: `A currency enterprise here costs ${say.money(enterprisePrice, DOLLARS)}.`,
    }),
  }))
}

export function lottery(printed: Money): PrintedCell {
  return withAmount(printed, (ticket): PrintedCell => ({
    kind: 'lottery',
    name: { ru: 'Лотерея', en: 'Lottery' },
    amount: 0 - ticket,
    note: (say) => ({
      ru: `Купите билет за ${say.money(ticket)} и тяните карточку. Отказаться нельзя.`,
      en: `You must buy a ticket for ${say.money(ticket)} and draw a card.`,
    }),
  }))
}

export const start = ({ startPayment }: Sums): PrintedCell => ({
  kind: 'start',
  name: { ru: 'Старт', en: 'Start' },
  note: (say) => ({
    ru: `Здесь истекают льготы и запрет на строительство. В игре с премией за круг банк платит ${say.money(startPayment)}.`,
    en: `Tax reliefs and the building ban end here. In a game with the lap bonus, the bank pays ${say.money(startPayment)}.`,
  }),
})

export const chance: PrintedCell = {
  kind: 'chance',
  name: { ru: 'Шанс', en: 'Chance' },
  note: () => ({
    ru: 'Возьмите верхнюю карточку и выполните её.',
    en: 'Draw the top card and carry it out.',
  }),
}

export const insurer = ({ premium }: Sums): PrintedCell => ({
  kind: 'insurer',
  name: { ru: 'Страховое общество', en: 'Insurance Company' },
  amount: 0 - premium,
  note: () => ({
    ru: 'Полис покрывает один убыток по карточке «Шанс». Кто остановился, страхуется обязательно, кто прошёл мимо — по желанию.',
    en: 'A policy covers one loss from a Chance card. You must insure if you stop here, and may if you pass.',
  }),
})

export const exchange = ({ dollarRate }: Sums): PrintedCell => ({
  kind: 'currencyExchange',
  name: { ru: 'Валютная биржа', en: 'Currency Exchange' },
  note: (say) => ({
    ru: `Остановившись здесь, можно купить или продать доллары по ${say.money(dollarRate)}.`,
    en: `If you stop here, you may buy or sell dollars at ${say.money(dollarRate)} each.`,
  }),
})

export const taxOffice = ({ taxPercent }: Sums): PrintedCell => ({
  kind: 'taxOffice',
  name: { ru: 'Налоговое управление', en: 'Tax Office' },
  note: () => ({
    ru: `Заплатите ${taxPercent}% с незаложенных патентов и филиалов в рублях, а с предприятий — в долларах.`,
    en: `Pay ${taxPercent}% on unmortgaged patents and branches in roubles, and on enterprises in dollars.`,
  }),
})
