import { countFigure, type FigureReader, sumFigure } from '../../engine/figures.js'
import { bidStepFigure, startingCashFigure } from '../../mechanics/figures.js'

export const DOLLARS = 'dollars'

export const START = 0
export const INSURER = 10
export const EXCHANGE = 20
const TAX_OFFICE = 30

export type Sums = Readonly<
  Record<'startingCash' | 'startPayment' | 'premium' | 'dollarRate' | 'taxPercent' | 'bidStep', number>
>

/** The figures that belong to no one plot or card. */
export function readSums(figures: FigureReader): Sums {
  return figures.read({
    startingCash: startingCashFigure(100_000),
    startPayment: sumFigure(
      ['Премия за круг, если она включена', 'Lap bonus, in a game that has it'],
      15_000,
      { cells: [START] },
    ),
    premium: sumFigure(['Страховой полис', 'Insurance policy'], 1_000, { cells: [INSURER] }),
    dollarRate: sumFigure(['Цена доллара', 'Price of a dollar'], 5, { min: 1, max: 100, cells: [EXCHANGE] }),
    taxPercent: countFigure(['Налог, %', 'Tax, %'], 10, { max: 100, unit: 'percent', cells: [TAX_OFFICE] }),
    bidStep: bidStepFigure(500),
  })
}
