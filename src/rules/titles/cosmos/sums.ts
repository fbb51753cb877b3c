import { type FigureReader, sumFigure } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import { bidStepFigure, startingCashFigure } from '../../mechanics/figures.js'
import { readWheel, type Sector } from './wheel.js'

export const START = 0
const CASINO = [7]
const AGENCIES = [2, 15]

export interface Sums {
  readonly startingCashForTwo: Money
  readonly startingCashForMore: Money
  readonly startPayment: Money
  readonly blackHoleFine: Money
  readonly policeFine: Money
  readonly bankMarkup: Money
  readonly bidStep: Money
  readonly loan: Money
  readonly loanRepayment: Money
  readonly casinoSeat: Money
  readonly premiums: Readonly<Record<'full' | 'half', Money>>
  readonly wheel: readonly Sector[]
}

/** The figures that belong to no one planet or card. */
export function readSums(figures: FigureReader): Sums {
  const { fullPremium, halfPremium, ...sums } = figures.read({
    startingCashForTwo: startingCashFigure(3_000, ['Начальный капитал для двоих', 'Starting cash for two']),
    startingCashForMore: startingCashFigure(2_500, [
      'Начальный капитал для троих и более',
      'Starting cash for three or more',
    ]),
    startPayment: sumFigure(['Выплата за Старт', 'Start payment'], 250, { cells: [START] }),
    blackHoleFine: sumFigure(['Штраф в Чёрной дыре', 'Black Hole fine'], 500, { cells: [8, 19] }),
    policeFine: sumFigure(['Штраф в Полиции', 'Police fine'], 250, { cells: [21] }),
    fullPremium: sumFigure(['Полная страховка', 'Full insurance'], 250, { cells: AGENCIES }),
    halfPremium: sumFigure(['Половинная страховка', 'Half insurance'], 100, { cells: AGENCIES }),
    bankMarkup: sumFigure(['Наценка на планету банка', 'Markup on a bank planet'], 100),
    bidStep: bidStepFigure(10),
    // A loan of nothing would leave its borrower bankrupt.
    loan: sumFigure(['Ссуда банкроту', 'Loan to a bankrupt'], 1_000, { min: 1 }),
    loanRepayment: sumFigure(['Возврат ссуды', 'Repayment of the loan'], 1_200, { min: 1 }),
    casinoSeat: sumFigure(['Место в Казино', 'Casino seat'], 50, { cells: CASINO }),
  })
  return { ...sums, premiums: { full: fullPremium, half: halfPremium }, wheel: readWheel(figures, CASINO) }
}
