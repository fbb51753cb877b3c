import { withAmount } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Text } from '../../engine/text.js'
import type { CellLayout, Printed } from '../../mechanics/board.js'

export const START = 0
export const EXCHANGE = 10

const COLOURS = {
  A: '#8d5a3b',
  B: '#62a8d6',
  C: '#c8589a',
  D: '#e58a2f',
  E: '#c8352e',
  F: '#e3c335',
  G: '#3f8f55',
  H: '#2f4f9b',
}
const WINDFALL = 20_000

/** A plot's rents: empty, with one to three branches, and with an enterprise. */
type Rents = readonly [Money, Money, Money, Money, Money]

type PrintedPlot = Printed & { kind: 'plot'; price: Money; rents: Rents; buildingPrice: Money }

export type PrintedCell =
  | PrintedPlot
  | (Printed & { kind: 'income' | 'fine'; amount: Money })
  | (Printed & { kind: 'start' | 'surprise' | 'notice' | 'exchange' | 'rest' | 'broker' })

export type ManagerCell = PrintedCell & CellLayout

export function plot(
  group: keyof typeof COLOURS,
  name: readonly [ru: string, en: string],
  price: Money,
  rents: Rents,
  buildingPrice: Money,
): PrintedCell {
  const [ru, en] = name
  return { kind: 'plot', name: { ru, en }, group, colour: COLOURS[group], price, rents, buildingPrice }
}

function income(name: Text): PrintedCell {
  return withAmount(WINDFALL, (amount) => ({ kind: 'income', name, amount }))
}

export function start(amount: Money): PrintedCell {
  return { kind: 'start', name: { ru: 'Старт', en: 'Start' }, amount }
}

export const win = income({ ru: 'Выигрыш', en: 'Win' })
export const gift = income({ ru: 'Подарок', en: 'Gift' })
export const profit = income({ ru: 'Прибыль', en: 'Profit' })
export const fine: PrintedCell = withAmount(WINDFALL, (amount) => ({
  kind: 'fine',
  name: { ru: 'Штраф', en: 'Fine' },
  amount: 0 - amount,
}))
export const surprise: PrintedCell = { kind: 'surprise', name: { ru: 'Сюрприз', en: 'Surprise' } }
export const notice: PrintedCell = { kind: 'notice', name: { ru: 'Извещение', en: 'Notice' } }
export const rest: PrintedCell = { kind: 'rest', name: { ru: 'Отдых', en: 'Rest' } }

export const exchange: PrintedCell = {
  kind: 'exchange',
  name: { ru: 'Биржа', en: 'Exchange' },
  note: () => ({
    ru: 'Того, кто отправлен сюда, выпускают за дубль, карточку или плату. Остальные здесь в гостях.',
    en: 'A player sent here leaves by a double, a card or a fee. Anyone else is only visiting.',
  }),
}

export const broker: PrintedCell = {
  kind: 'broker',
  name: { ru: 'Маклер', en: 'Broker' },
  note: () => ({ ru: 'Отправляйтесь на Биржу.', en: 'Go to the Exchange.' }),
}
