import { defineRefusal } from '../../operations/refusal.js'
import type { Text } from '../../rules/engine/text.js'

/** `detail` is GraphQL's own account, in English. */
export const invalidQuery = defineRefusal(
  'INVALID_INPUT',
  'INVALID_QUERY',
  ({ detail }: { detail: string }) => ({
    en: detail,
    ru: `Запрос GraphQL составлен неверно: ${detail}`,
  }),
)

export const noSuchOperation = defineRefusal('INVALID_INPUT', 'NO_SUCH_OPERATION', {
  en: 'operationName must name one operation of the query.',
  ru: 'operationName должно называть одну из операций запроса.',
})

export const socketNeeded = defineRefusal('INVALID_INPUT', 'WEBSOCKET_NEEDED', {
  en: 'A subscription needs a WebSocket with the graphql-transport-ws protocol.',
  ru: 'Для подписки нужен WebSocket с протоколом graphql-transport-ws.',
})

export const postNeeded = defineRefusal('INVALID_INPUT', 'POST_NEEDED', {
  en: 'A mutation needs POST.',
  ru: 'Мутацию нужно отправлять методом POST.',
})

export const tooManySubscriptions = defineRefusal(
  'LIMIT_EXCEEDED',
  'TOO_MANY_SUBSCRIPTIONS',
  ({ max }: { max: number }) => ({
    en: `A connection may have at most ${max} subscriptions.`,
    ru: `Подписок в одном соединении может быть не больше ${max}.`,
  }),
)

export const queryTooLarge = defineRefusal('LIMIT_EXCEEDED', 'QUERY_TOO_LARGE', {
  en: 'This query is too large to read.',
  ru: 'Этот запрос слишком велик, чтобы его разобрать.',
})

export const queryTooCostly = defineRefusal(
  'LIMIT_EXCEEDED',
  'QUERY_TOO_COSTLY',
  ({ cost, max }: { cost: number; max: number }) => ({
    en: `A query may cost at most ${max}, and this one costs ${cost}; ask for smaller pages.`,
    ru: `Стоимость запроса может быть не больше ${max}, а у этого она ${cost}; запросите страницы поменьше.`,
  }),
)

/** What a query may have only so many of. */
const COUNTED = {
  depth: { en: 'levels of fields, one inside another', ru: 'уровней вложенности полей' },
  fragmentDepth: {
    en: 'levels of fragments, and no cycle of them',
    ru: 'уровней вложенности фрагментов (циклы запрещены)',
  },
  fields: { en: 'fields', ru: 'полей' },
  aliases: { en: 'aliases of one field in one place', ru: 'псевдонимов одного поля в одном месте' },
  nameLength: { en: 'characters in a name', ru: 'символов в имени' },
  usesOfName: { en: 'uses of one name', ru: 'употреблений одного имени' },
  definitions: { en: 'fragments and operations', ru: 'фрагментов и операций' },
  comparisons: {
    en: 'comparisons between repeats of the same fields',
    ru: 'сравнений между повторами одних и тех же полей',
  },
  mutations: { en: 'mutations', ru: 'мутаций' },
  passwords: { en: 'passwords', ru: 'паролей' },
  mutationsWithPassword: { en: 'mutations if it has a password', ru: 'мутаций, если в нём есть пароль,' },
} satisfies Record<string, Text>

const overLimit = defineRefusal(
  'LIMIT_EXCEEDED',
  'QUERY_OVER_LIMIT',
  ({ limit, max }: { limit: keyof typeof COUNTED; max: number }) => ({
    en: `A query may have at most ${max} ${COUNTED[limit].en}.`,
    ru: `В запросе ${COUNTED[limit].ru} может быть не больше ${max}.`,
  }),
)

export function checkCount(limit: keyof typeof COUNTED, count: number, max: number): void {
  if (count > max) throw overLimit({ limit, max })
}
