import { sumFigure } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import { startingCashFigure } from '../../mechanics/figures.js'

/** The figures that rules read, and that belong to no one deed or card. */
export const SUMS = {
  startingCash: startingCashFigure(250_000),
  startPayment: sumFigure(['Выплата за Старт', 'Start payment'], 20_000, { cells: [0] }),
  sharePoint: sumFigure(['Один пункт курса акций', 'One point of a share’s price'], 1_000, {
    min: 1,
    cells: [10, 49],
  }),
  brokerFee: sumFigure(['Плата маклеру', 'Broker’s fee'], 1_000, { cells: [20] }),
  bankCrossingFee: sumFigure(['Переход через Банк', 'Crossing at the Bank'], 25_000, { cells: [25, 52] }),
  customsFee: sumFigure(['Выезд через Таможню', 'Leaving through Customs'], 10_000, { cells: [31] }),
  customsDuty: sumFigure(['Пошлина за зарубежное владение', 'Duty on a holding abroad'], 5_000, {
    cells: [40, 41],
  }),
  // On top of the rent, so that no figures can give the owner more than the visitor pays.
  supermarketFee: sumFigure(
    ['Супермаркет: банку, сверх платы владельцу', 'Supermarket: to the bank, on top of the rent'],
    5_000,
    { cells: [47] },
  ),
  clinicFee: sumFigure(['Клиника после аварии', 'Clinic after an accident'], 30_000, { cells: [60, 61] }),
  crossroadsToll: sumFigure(['С Перекрёстка на большой круг', 'From the Crossroads to the big ring'], 5_000, {
    cells: [65],
  }),
}

export type Sums = Readonly<Record<keyof typeof SUMS, Money>>
