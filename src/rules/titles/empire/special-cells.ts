import type { CellIndex, Money } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import type { PrintedCell } from './cells.js'

export function homerNote(payment: Money): Phrase {
  return (say) => ({
    ru: `Каждый полный круг кончается здесь и приносит ${say.money(payment)}.`,
    en: `Every full lap ends here, and pays ${say.money(payment)}.`,
  })
}

export const lemNote: Phrase = () => ({
  ru: 'После остановки здесь следующий ход идёт по малому кругу.',
  en: 'After a stop here, your next move is on the small circle.',
})

export const xFactor: PrintedCell = {
  kind: 'xFactor',
  name: { ru: 'Х-фактор', en: 'X-Factor' },
  note: () => ({ ru: 'Возьмите карточку «Х-фактор».', en: 'Draw an X-Factor card.' }),
}

export const contact: PrintedCell = {
  kind: 'contact',
  name: { ru: 'Контакт', en: 'Contact' },
  note: () => ({ ru: 'Возьмите карточку «Контакт».', en: 'Draw a Contact card.' }),
}

export const zone: PrintedCell = {
  kind: 'zone',
  name: { ru: 'Зона', en: 'Zone' },
  note: () => ({
    ru: 'Возьмите и выполните одну за другой три карточки «Зона».',
    en: 'Draw and carry out three Zone cards, one after another.',
  }),
}

export const collapse: PrintedCell = {
  kind: 'collapse',
  name: { ru: 'Коллапс', en: 'Collapse' },
  note: () => ({
    ru: 'Сразу летите дальше: вдвое больше клеток, чем только что прошли.',
    en: 'Fly on at once, twice as far as you have just come.',
  }),
}

export const anabiosis: PrintedCell = {
  kind: 'anabiosis',
  name: { ru: 'Анабиоз', en: 'Anabiosis' },
  note: () => ({ ru: 'Пропустите три хода.', en: 'Miss three turns.' }),
}

export const chronoclasm: PrintedCell = {
  kind: 'chronoclasm',
  name: { ru: 'Хроноклазм', en: 'Chronoclasm' },
  note: () => ({
    ru: 'Все заложенные объекты всех игроков отходят Фонду.',
    en: 'The Fund takes every mortgaged object of every player.',
  }),
}

export const spaceport: PrintedCell = {
  kind: 'spaceport',
  name: { ru: 'Космодром', en: 'Spaceport' },
  note: () => ({
    ru: 'Отсюда все стартуют. Путь ведёт на внешний круг, к Гомеру.',
    en: 'Everyone starts here. The way out leads to Homer, on the outer ring.',
  }),
}

export function nullTransition(payPerSector: Money): PrintedCell {
  return {
    kind: 'nullTransition',
    name: { ru: 'Нуль-переход', en: 'Null Transition' },
    note: (say) => ({
      ru: `Следующий ход идёт через подпространство и приносит ${say.money(payPerSector)} за каждый сектор.`,
      en: `Your next move is through subspace, and earns ${say.money(payPerSector)} a sector.`,
    }),
  }
}

export function mindSwap(fee: Money): PrintedCell {
  return {
    kind: 'mindSwap',
    name: { ru: 'Обмен разумов', en: 'Mind Swap' },
    amount: 0 - fee,
    note: () => ({
      ru: 'Каждый визит платный. На третий вы меняетесь деньгами и имуществом с соседом слева.',
      en: 'Every visit is charged for. On the third, you swap money and property with your left neighbour.',
    }),
  }
}

export const antiworld: PrintedCell = {
  kind: 'antiworld',
  name: { ru: 'Антимир', en: 'Antiworld' },
  note: () => ({
    ru: 'Следующий ход идёт по малому кругу назад, до Космодрома, а оттуда к Гомеру.',
    en: 'Your next move goes backwards round the small circle to the Spaceport, and from there to Homer.',
  }),
}

export function sector(numeral: string, exits: readonly CellIndex[]): PrintedCell {
  return {
    kind: 'sector',
    name: { ru: `Сектор ${numeral}`, en: `Sector ${numeral}` },
    exits,
    note(say) {
      const planets = exits.map((exit) => say.cell(exit)).join(', ')
      return { ru: `Выходы из подпространства: ${planets}.`, en: `The exits from subspace: ${planets}.` }
    },
  }
}
