import type { Money } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import type { CellLayout, Printed } from '../../mechanics/board.js'
import type { Sums } from './sums.js'

export type PrintedCell =
  | (Printed & { kind: 'planet'; price: Money; rents: readonly [Money] })
  | (Printed & { kind: 'blackHole' | 'police'; amount: Money })
  | (Printed & { kind: 'start' | 'agency' | 'fortune' | 'astrologer' | 'casino' | 'pirates' })

export type CosmosCell = PrintedCell & CellLayout

export function planet(ru: string, en: string, price: Money, rent: Money): PrintedCell {
  return { kind: 'planet', name: { ru, en }, price, rents: [rent] }
}

export const start = ({ startPayment }: Sums): PrintedCell => ({
  kind: 'start',
  name: { ru: 'Старт', en: 'Start' },
  amount: startPayment,
  note: () => ({
    ru: 'Платит за остановку, а за проход — только если так настроена игра. Здесь возвращают ссуду.',
    en: 'Pays for stopping, and for passing only if the game is set up so. Loans are repaid here.',
  }),
})

export const AGENCY = { kind: 'agency', name: { ru: 'Страховое агентство', en: 'Insurance Agency' } } as const

export const agency = ({ premiums }: Sums): PrintedCell => ({
  ...AGENCY,
  note: (say) => ({
    ru: `Страховка от штрафов и пиратов до следующего агентства: полная за ${say.money(premiums.full)}, половинная за ${say.money(premiums.half)}.`,
    en: `Cover against fines and Pirates until the next agency: full for ${say.money(premiums.full)}, half for ${say.money(premiums.half)}.`,
  }),
})

export const fortune: PrintedCell = {
  kind: 'fortune',
  name: { ru: 'Фортуна', en: 'Fortune' },
  note: () => ({ ru: 'Возьмите карточку «Фортуна».', en: 'Draw a Fortune card.' }),
}

export const astrologer: PrintedCell = {
  kind: 'astrologer',
  name: { ru: 'Астролог', en: 'Astrologer' },
  note: () => ({ ru: 'Возьмите карточку «Астролог».', en: 'Draw an Astrologer card.' }),
}

export const casino = ({ casinoSeat, wheel }: Sums): PrintedCell => ({
  kind: 'casino',
  name: { ru: 'Казино', en: 'Casino' },
  amount: 0 - casinoSeat,
  note(say) {
    const sectors = wheel
      .map(({ amount, starred }, index) => `${index + 1}${starred ? '★' : ''}: ${say.money(amount)}`)
      .join('; ')
    return {
      ru: `Оплатите место и бросьте кубик. Звезда разрешает второй бросок, по секторам 7–12. ${sectors}.`,
      en: `Pay for a seat and roll. A star allows a second roll, on sectors 7–12. ${sectors}.`,
    }
  },
})

const insurable: Phrase = () => ({
  ru: 'Штраф, который покрывает страховка.',
  en: 'A fine, which insurance covers.',
})

export const blackHole = ({ blackHoleFine }: Sums): PrintedCell => ({
  kind: 'blackHole',
  name: { ru: 'Чёрная дыра', en: 'Black Hole' },
  amount: 0 - blackHoleFine,
  note: insurable,
})

export const police = ({ policeFine }: Sums): PrintedCell => ({
  kind: 'police',
  name: { ru: 'Полиция', en: 'Police' },
  amount: 0 - policeFine,
  note: insurable,
})

export const pirates: PrintedCell = {
  kind: 'pirates',
  name: { ru: 'Пираты', en: 'Pirates' },
  note: () => ({
    ru: 'Все незастрахованные наличные достаются амазонкам.',
    en: 'All your cash goes to the Amazons, unless you are insured.',
  }),
}
