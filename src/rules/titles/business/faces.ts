import { type Reprintable, withAmount, withFigures } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Phrase, Text } from '../../engine/text.js'
import { rateFigures, type RepairsFace } from '../../mechanics/buildings/branches.js'
import type { PlainFace } from '../../mechanics/cards/effects.js'
import type { Measure } from './measure.js'
import { DOLLARS } from './sums.js'

export type BusinessFace =
  | PlainFace
  | RepairsFace
  | (Reprintable & { readonly name: string; readonly text: Phrase } & (
        | { readonly kind: 'dollars' | 'audit' | 'moveToFreePlot'; readonly amount: Money }
        | { readonly kind: 'dividends'; readonly rates: RepairsFace['rates'] }
        | { readonly kind: 'measure'; readonly measure: Measure }
        | { readonly kind: 'branches'; readonly branches: number }
        | { readonly kind: 'disaster' | 'drawLottery' | 'noWin' | 'enterprise' | 'patent' }
      ))

export function dollarsCard(printed: Money): BusinessFace {
  return withAmount(
    printed,
    (amount): BusinessFace => ({
      name: `dollars-${printed}`,
      kind: 'dollars',
      amount,
      text: (say) => ({
        ru: `Получите ${say.money(amount, DOLLARS)}.`,
        en: `Receive ${say.money(amount, DOLLARS)}.`,
      }),
    }),
    { unit: DOLLARS },
  )
}

export function dividendsCard(branch: Money, enterprise: Money): BusinessFace {
  return withFigures(rateFigures(branch, enterprise), (rates): BusinessFace => ({
    name: `dividends-${branch}-${enterprise}`,
    kind: 'dividends',
    rates,
    text: (say) => ({
      ru: `Получите по ${say.money(rates.branch)} с филиала и по ${say.money(rates.enterprise)} с предприятия.`,
      en: `Receive ${say.money(rates.branch)} for each branch and ${say.money(rates.enterprise)} for each enterprise.`,
    }),
  }))
}

export function auditCard(printed: Money): BusinessFace {
  return withAmount(printed, (amount): BusinessFace => ({
    name: 'audit',
    kind: 'audit',
    amount,
    text: (say) => ({
      ru: `К вам пришла налоговая проверка. Бросьте кубик: нечётное число — штраф ${say.money(amount)}.`,
      en: `The tax auditors are at the door. Roll a die: an odd number means a fine of ${say.money(amount)}.`,
    }),
  }))
}

export function measureCard(name: string, measure: Measure, text: Text): BusinessFace {
  return { name, kind: 'measure', measure, text: () => text }
}

export function branchesCard(branches: number, text: Text): BusinessFace {
  return { name: `branches-${branches}`, kind: 'branches', branches, text: () => text }
}

/** `amount` is paid instead when no plot is free. */
export function moveToFreePlotCard(printed: Money): BusinessFace {
  return withAmount(printed, (amount): BusinessFace => ({
    name: 'move-to-free-plot',
    kind: 'moveToFreePlot',
    amount,
    text: (say) => ({
      ru: `Вас ждут на новом месте. Идите на ближайший свободный участок: он ваш. Если свободных нет, получите ${say.money(amount)}.`,
      en: `New premises await you. Advance to the nearest free plot, which is yours. If none is free, receive ${say.money(amount)}.`,
    }),
  }))
}

export const disaster: BusinessFace = {
  name: 'disaster',
  kind: 'disaster',
  text: () => ({
    ru: 'Стихийное бедствие: река вышла из берегов. Вы теряете один филиал.',
    en: 'A natural disaster: the river has burst its banks. You lose one branch.',
  }),
}

export const drawLottery: BusinessFace = {
  name: 'draw-lottery',
  kind: 'drawLottery',
  text: () => ({
    ru: 'Вам достался лишний билет. Бесплатно тяните карточку «Лотерея».',
    en: 'A spare ticket comes your way. Draw a Lottery card for free.',
  }),
}

export const noWin: BusinessFace = {
  name: 'no-win',
  kind: 'noWin',
  text: () => ({
    ru: 'Без выигрыша. Повезёт в следующем тираже.',
    en: 'No win. Better luck in the next draw.',
  }),
}

export const freeEnterprise: BusinessFace = {
  name: 'enterprise',
  kind: 'enterprise',
  text: () => ({
    ru: 'Главный приз тиража! Если у вас есть монополия, получите валютное предприятие.',
    en: 'The grand prize! If you have a monopoly, receive a currency enterprise.',
  }),
}

export const freePatent: BusinessFace = {
  name: 'patent',
  kind: 'patent',
  text: () => ({
    ru: 'Исполком идёт навстречу. Получите патент на ближайший свободный участок.',
    en: 'The town council obliges. Receive the patent of the nearest free plot.',
  }),
}
