import type { Money } from '../../engine/state.js'
import type { Phrase, Text } from '../../engine/text.js'
import { repairsCard, type RepairsFace } from '../../mechanics/buildings/branches.js'
import {
  collectCard,
  payCard,
  type PlainFace,
  receiveCard,
  withFlavourText,
} from '../../mechanics/cards/effects.js'

export type ManagerFace =
  | PlainFace
  | RepairsFace
  | { readonly name: string; readonly kind: 'toExchange' | 'release' | 'drawSurprise'; readonly text: Phrase }

export const toExchange: ManagerFace = {
  name: 'to-exchange',
  kind: 'toExchange',
  text: () => ({
    ru: 'Вас срочно вызывают на Биржу. За Старт вы ничего не получаете.',
    en: 'You are wanted at the Exchange at once. Start pays you nothing.',
  }),
}

export const release: ManagerFace = {
  name: 'release',
  kind: 'release',
  text: () => ({
    ru: 'Вы освобождены от посещения биржи. Сохраните эту карточку или продайте её.',
    en: 'You are excused from the Exchange. Keep this card, or sell it.',
  }),
}

export const drawSurprise: ManagerFace = {
  name: 'draw-surprise',
  kind: 'drawSurprise',
  text: () => ({
    ru: 'Вам заказное письмо. Возьмите «Сюрприз».',
    en: 'A registered letter for you. Draw a Surprise.',
  }),
}

const INCOMES = {
  1_000: { ru: 'Принято рацпредложение.', en: 'Your efficiency proposal is adopted.' },
  2_000: { ru: 'Погашена облигация.', en: 'A state bond matures.' },
  5_000: { ru: 'Квартальный план перевыполнен.', en: 'The quarterly plan is overfulfilled.' },
  10_000: { ru: 'Заказчик наконец расплатился.', en: 'A customer pays at last.' },
  20_000: { ru: 'Подписан экспортный контракт.', en: 'You land an export contract.' },
} satisfies Record<Money, Text>

const EXPENSES = {
  1_000: { ru: 'Пришёл счёт за междугородные разговоры.', en: 'The bill for trunk calls has come.' },
  1_500: { ru: 'Заходил пожарный инспектор.', en: 'The fire inspector has called.' },
  2_000: { ru: 'Вагоны простояли под разгрузкой.', en: 'Your wagons stood waiting to be unloaded.' },
  5_000: { ru: 'Партия вернулась с рекламацией.', en: 'A batch comes back with a complaint.' },
  20_000: { ru: 'Ревизия нашла недостачу.', en: 'The auditors find a shortfall.' },
} satisfies Record<Money, Text>

export function income(amount: keyof typeof INCOMES): ManagerFace {
  return withFlavourText(receiveCard(amount), INCOMES[amount])
}

export function expense(amount: keyof typeof EXPENSES): ManagerFace {
  return withFlavourText(payCard(amount), EXPENSES[amount])
}

export function repairs(branch: Money, enterprise: Money): ManagerFace {
  return withFlavourText(repairsCard(branch, enterprise), {
    ru: 'Пора делать ремонт.',
    en: 'Repairs are due.',
  })
}

export function jubilee(amount: Money): ManagerFace {
  return withFlavourText(collectCard(amount), {
    ru: 'У вашей фирмы юбилей.',
    en: 'It is your firm’s anniversary.',
  })
}
