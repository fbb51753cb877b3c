import { countFigure, type FigureReader, type FigureSpec, sumFigure } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import type { Pair } from '../../../engine/wording.js'
import type { LuxuryKind } from './kinds.js'

/** What a goal may ask a player to own. */
export type Possession = LuxuryKind | 'whim'

const MAX_NEEDED = 3
const MAX_PAYMENTS = 600
const MAX_CASH_TO_MOVE_UP = 1_000_000_000

const PLAIN = {
  extraStartingCash: sumFigure(
    ['Наличные в начале, сверх потока профессии', 'Starting cash, on top of the profession’s cashflow'],
    0,
  ),
  cashToMoveUp: sumFigure(['Для перехода: наличные', 'To move up: cash'], 3_000_000, {
    min: 1,
    max: MAX_CASH_TO_MOVE_UP,
  }),
  cashflowToExceed: sumFigure(['Для перехода: поток больше чем', 'To move up: cashflow above'], 50_000),
  debtLimit: sumFigure(['Предел долга', 'Limit of debt'], 10_000),
  weddingCost: sumFigure(['Свадьба', 'Wedding'], 5_000, { cells: [28, 72] }),
  childBenefit: sumFigure(['Пособие на ребёнка', 'Child benefit'], 1_000, { cells: [50] }),
  childUpkeep: sumFigure(['Ребёнок, в месяц', 'A child, each month'], 300, { cells: [50] }),
  deputyPrice: sumFigure(['Цена депутата', 'Price of a deputy'], 100_000, {
    min: 1,
    cells: [103, 110, 140, 147],
  }),
  taxPercent: countFigure(['Налог, % наличных', 'Tax, % of cash'], 10, {
    max: 100,
    unit: 'percent',
    cells: [125],
  }),
}

function needed([ru, en]: Pair, goal: Pair): FigureSpec {
  return countFigure([`${goal[0]}: ${ru}`, `${goal[1]}: ${en}`], 1, { max: MAX_NEEDED })
}

const TO_MOVE_UP: Pair = ['Для перехода', 'To move up']
const TO_WIN: Pair = ['Для победы', 'To win']

const NEEDED = {
  car: needed(['машин', 'cars'], TO_MOVE_UP),
  flat: needed(['квартир', 'flats'], TO_MOVE_UP),
  cottage: needed(['коттеджей', 'cottages'], TO_WIN),
  yacht: needed(['яхт', 'yachts'], TO_WIN),
  plane: needed(['самолётов', 'planes'], TO_WIN),
  whim: needed(['причуд', 'whims'], TO_WIN),
}

const UPKEEP = {
  flat: sumFigure(['Содержание квартиры', 'Upkeep of a flat'], 200),
  car: sumFigure(['Содержание машины', 'Upkeep of a car'], 600),
  cottage: sumFigure(['Содержание коттеджа', 'Upkeep of a cottage'], 1_000),
  yacht: sumFigure(['Содержание яхты', 'Upkeep of a yacht'], 1_500),
  plane: sumFigure(['Содержание самолёта', 'Upkeep of a plane'], 5_000),
}

const CREDIT_PAYMENTS = {
  car: countFigure(['Платежей за машину', 'Payments for a car'], 72, { min: 1, max: MAX_PAYMENTS }),
  flat: countFigure(['Платежей за квартиру', 'Payments for a flat'], 300, { min: 1, max: MAX_PAYMENTS }),
}

/** The figures that belong to no one whim or card. */
export interface Sums extends Readonly<Record<keyof typeof PLAIN, number>> {
  readonly needed: Readonly<Record<Possession, number>>
  readonly upkeep: Readonly<Record<LuxuryKind, Money>>
  readonly creditPayments: Readonly<Record<keyof typeof CREDIT_PAYMENTS, number>>
}

export function readSums(figures: FigureReader): Sums {
  const group = <Name extends string>(
    prefix: string,
    specs: Record<Name, FigureSpec>,
  ): Record<Name, number> =>
    Object.fromEntries(
      Object.entries<FigureSpec>(specs).map(([name, spec]) => [
        name,
        figures.readOne(`${prefix}.${name}`, spec),
      ]),
    ) as Record<Name, number>
  return {
    ...figures.read(PLAIN),
    needed: group('needed', NEEDED),
    upkeep: group('upkeep', UPKEEP),
    creditPayments: group('creditPayments', CREDIT_PAYMENTS),
  }
}
