import { sumFigure, withFigures } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import { priceFigure } from '../../../mechanics/figures.js'
import { type AssetFace, tierOf, type Tiers, withPrice, withStory } from './faces.js'
import type { LuxuryKind } from './kinds.js'
import type { Sums } from './sums.js'

const MODELS: Readonly<Record<LuxuryKind, Tiers>> = {
  car: [
    [10_000, 'Машина, которая заводится с горки', 'Car that starts on a slope'],
    [40_000, 'Иномарка, почти не битая', 'Foreign car, hardly ever crashed'],
    [150_000, 'Джип, которому уступают дорогу', 'Jeep that always has right of way'],
    [Infinity, 'Спорткар для стояния в пробках', 'Sports car for sitting in traffic'],
  ],
  flat: [
    [150_000, 'Квартира, где всё под рукой', 'Flat with everything in arm’s reach'],
    [300_000, 'Квартира в пяти минутах езды от метро', 'Flat five minutes from the metro, by taxi'],
    [650_000, 'Квартира с лепниной и прошлым', 'Flat with mouldings and a past'],
    [Infinity, 'Квартира выше городского смога', 'Flat above the smog'],
  ],
  cottage: [
    [600_000, 'Коттедж чуть ниже своего забора', 'Cottage a little lower than its fence'],
    [4_000_000, 'Коттедж с колоннами всех ордеров', 'Cottage with columns of every order'],
    [Infinity, 'Коттедж, по документам сарай', 'Cottage registered as a shed'],
  ],
  yacht: [
    [1_000_000, 'Яхта для рыбалки без рыбы', 'Yacht for fishing without fish'],
    [5_000_000, 'Яхта под удобным флагом', 'Yacht under a convenient flag'],
    [Infinity, 'Яхта на метр длиннее соседской', 'Yacht a metre longer than the neighbour’s'],
  ],
  plane: [
    [8_000_000, 'Самолёт с одним прежним владельцем', 'Plane with one careful owner'],
    [23_000_000, 'Самолёт для срочных отъездов', 'Plane for sudden departures'],
    [Infinity, 'Самолёт с баней', 'Plane with a steam bath'],
  ],
}

function forCash({ upkeep }: Sums, kind: LuxuryKind, printed: Money, amount: Money): AssetFace {
  const title = tierOf(MODELS[kind], printed)
  const text = withStory(title, (say) => ({
    ru: `Цена — ${say.money(amount)}, содержание — ${say.money(upkeep[kind])} в месяц.`,
    en: `It costs ${say.money(amount)}, and ${say.money(upkeep[kind])} a month to keep.`,
  }))
  return { name: `${kind}-${printed}`, kind, title, amount, text }
}

function onCredit(face: AssetFace, payment: Money, paymentsLeft: number): AssetFace {
  return {
    ...face,
    credit: { payment, paymentsLeft },
    text: (say) => ({
      ru: `${face.text(say).ru} В кредит: ${paymentsLeft} мес. по ${say.money(payment)}.`,
      en: `${face.text(say).en} On credit: ${paymentsLeft} payments of ${say.money(payment)}.`,
    }),
  }
}

interface LuxuryFaces {
  readonly luxury: (kind: LuxuryKind, price: Money) => AssetFace
  /** A luxury that may also be had on credit. */
  readonly financed: (kind: keyof Sums['creditPayments'], price: Money, payment: Money) => AssetFace
}

/** The cards name their upkeep and the length of their credit, which a game may change. */
export function luxuryFaces(sums: Sums): LuxuryFaces {
  return {
    luxury: (kind, price) => withPrice(price, (amount) => forCash(sums, kind, price, amount)),
    financed(kind, price, printed) {
      const specs = {
        amount: priceFigure(['Цена', 'Price'], price),
        payment: sumFigure(['Платёж по кредиту', 'Payment on credit'], printed, { min: 1 }),
      }
      return withFigures(specs, ({ amount, payment }) => ({
        ...onCredit(forCash(sums, kind, price, amount), payment, sums.creditPayments[kind]),
        name: `${kind}-${price}-${printed}`,
      }))
    },
  }
}
