import { withAmount } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import { type WithCopies, type Priced, withStory } from './faces.js'

const PAYERS = {
  anyone: { ru: 'Заплатите', en: 'Pay' },
  housekeeper: {
    ru: 'Незамужняя женщина или женатый мужчина платит',
    en: 'A single woman or a married man pays',
  },
  man: { ru: 'Мужчина платит', en: 'A man pays' },
  husband: { ru: 'Женатый мужчина платит', en: 'A married man pays' },
  parent: { ru: 'Если у вас есть дети, заплатите', en: 'If you have a child, pay' },
  carOwner: { ru: 'Если у вас есть машина, заплатите', en: 'If you own a car, pay' },
  flatOwner: { ru: 'Если у вас есть квартира, заплатите', en: 'If you own a flat, pay' },
  homeOwner: {
    ru: 'Если у вас есть квартира или коттедж, заплатите',
    en: 'If you own a flat or a cottage, pay',
  },
}

export type Payer = keyof typeof PAYERS
export type ExpenseFace = Priced & { readonly kind: 'expense'; readonly payer: Payer }

type Row = readonly [amount: Money, copies: number, ru: string, en: string]

export function paidBy(payer: Payer, rows: readonly Row[]): WithCopies<ExpenseFace>[] {
  return rows.map(([printed, copies, ru, en]) => {
    const face = withAmount(printed, (amount): ExpenseFace => {
      const text = withStory({ ru, en }, (say) => ({
        ru: `${PAYERS[payer].ru} ${say.money(amount)}.`,
        en: `${PAYERS[payer].en} ${say.money(amount)}.`,
      }))
      return { name: `${payer}-${printed}`, kind: 'expense', payer, amount, text }
    })
    return [face, copies]
  })
}
