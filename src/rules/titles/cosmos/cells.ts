import type { Money } from '../../engine/state.js'
import type { CellLayout, Printed } from '../../mechanics/board.js'
import { SEAT_PRICE, WHEEL } from './wheel.js'

export const SALARY = 250
export const PREMIUMS = { full: 250, half: 100 }
export const POLICE_FINE = 250
export const BLACK_HOLE_FINE = 500

export type PrintedCell =
  | (Printed & { kind: 'planet'; price: Money; rents: readonly [Money] })
  | (Printed & { kind: 'blackHole' | 'police'; amount: Money })
  | (Printed & { kind: 'start' | 'agency' | 'fortune' | 'astrologer' | 'casino' | 'pirates' })

export type CosmosCell = PrintedCell & CellLayout

export function planet(ru: string, en: string, price: Money, rent: Money): PrintedCell {
  return { kind: 'planet', name: { ru, en }, price, rents: [rent] }
}

export const start: PrintedCell = {
  kind: 'start',
  name: { ru: 'Старт', en: 'Start' },
  amount: SALARY,
  note: () => ({
    ru: 'Платит за остановку, а за проход — только если так настроена игра. Здесь возвращают ссуду.',
    en: 'Pays for stopping, and for passing only if the game is set up so. Loans are repaid here.',
  }),
}

export const agency: PrintedCell = {
  kind: 'agency',
  name: { ru: 'Страховое агентство', en: 'Insurance Agency' },
  note: (say) => ({
    ru: `Страховка от штрафов и пиратов до следующего агентства: полная за ${say.money(PREMIUMS.full)}, половинная за ${say.money(PREMIUMS.half)}.`,
    en: `Cover against fines and Pirates until the next agency: full for ${say.money(PREMIUMS.full)}, half for ${say.money(PREMIUMS.half)}.`,
  }),
}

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

export const casino: PrintedCell = {
  kind: 'casino',
  name: { ru: 'Казино', en: 'Casino' },
  amount: -SEAT_PRICE,
  note(say) {
    const sectors = WHEEL.map(
      ({ amount, starred }, index) => `${index + 1}${starred ? '★' : ''}: ${say.money(amount)}`,
    ).join('; ')
    return {
      ru: `Оплатите место и бросьте кубик. Звезда разрешает второй бросок, по секторам 7–12. ${sectors}.`,
      en: `Pay for a seat and roll. A star allows a second roll, on sectors 7–12. ${sectors}.`,
    }
  },
}

export const blackHole: PrintedCell = {
  kind: 'blackHole',
  name: { ru: 'Чёрная дыра', en: 'Black Hole' },
  amount: -BLACK_HOLE_FINE,
  note: () => ({ ru: 'Штраф, который покрывает страховка.', en: 'A fine, which insurance covers.' }),
}

export const police: PrintedCell = {
  ...blackHole,
  kind: 'police',
  name: { ru: 'Полиция', en: 'Police' },
  amount: -POLICE_FINE,
}

export const pirates: PrintedCell = {
  kind: 'pirates',
  name: { ru: 'Пираты', en: 'Pirates' },
  note: () => ({
    ru: 'Все незастрахованные наличные достаются амазонкам.',
    en: 'All your cash goes to the Amazons, unless you are insured.',
  }),
}
