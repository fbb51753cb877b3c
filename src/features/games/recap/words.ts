import type { Language } from '../../../rules/engine/text.js'
import type { Proxy } from './shape.js'

const moves = (count: number): string => (count === 1 ? 'a move' : `${count} moves`)

const en = {
  proxies: {
    TIMEOUT: (count) => `Your time ran out, and the clock made ${moves(count)} for you.`,
    STAND_IN: (count) => `A bot that stood in for you made ${moves(count)}.`,
    ORDERS: (count) => `Your orders made ${moves(count)} for you.`,
  } as Record<Proxy, (count: number) => string>,
  latest: 'The latest:',
  gained: 'Gained',
  lost: 'No longer yours',
  borrowed: 'New debts',
  repaid: 'Debts cleared',
  mortgaged: 'Mortgaged',
  redeemed: 'Redeemed',
  builtUp: 'Built up',
  soldDown: 'Buildings lost or sold',
  andMore: (count: number) => ` and ${count} more`,
  moreLapses: (count: number) => `${count} more of your orders and deals have lapsed.`,
}

const RUSSIAN_PLURAL = new Intl.PluralRules('ru')
const MOVE_FORMS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'ход', few: 'хода' }
const movesInRussian = (count: number): string =>
  `${count} ${MOVE_FORMS[RUSSIAN_PLURAL.select(count)] ?? 'ходов'}`

const ru: typeof en = {
  proxies: {
    TIMEOUT: (count) => `Время вышло, и сервер делает за вас ${movesInRussian(count)}.`,
    STAND_IN: (count) => `Вас заменяет бот и делает ${movesInRussian(count)}.`,
    ORDERS: (count) => `По вашим поручениям сервер делает ${movesInRussian(count)}.`,
  },
  latest: 'Последний:',
  gained: 'Приобретено',
  lost: 'Больше не у вас',
  borrowed: 'Новые долги',
  repaid: 'Закрытые долги',
  mortgaged: 'Заложено',
  redeemed: 'Выкуплено из залога',
  builtUp: 'Новые постройки',
  soldDown: 'Построек стало меньше',
  andMore: (count) => ` и ещё ${count}`,
  moreLapses: (count) => `Других несостоявшихся поручений и сделок: ${count}.`,
}

export const RECAP_WORDS: Readonly<Record<Language, typeof en>> = { en, ru }
