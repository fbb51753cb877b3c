import { defineRate } from '../infra/limits/quotas.js'
import { defineRefusal } from '../operations/refusal.js'

/* What the transports refuse before any operation runs. */

export const noSuchRoute = defineRefusal('NOT_FOUND', 'NO_SUCH_ROUTE', {
  en: 'There is no such route. The API is at /graphql and under /v1: see /openapi.json.',
  ru: 'Такого адреса нет. API находится в /graphql и /v1: см. /openapi.json.',
})

export const badAuthorization = defineRefusal('UNAUTHENTICATED', 'MALFORMED_AUTHORIZATION', {
  en: 'The Authorization header must read "Bearer <token>".',
  ru: 'Заголовок Authorization должен иметь вид «Bearer <токен>».',
})

/** `detail` is the HTTP server's own account, in English. */
export const unreadableRequest = defineRefusal(
  'INVALID_INPUT',
  'UNREADABLE_REQUEST',
  ({ detail }: { detail: string }) => ({
    en: `The request cannot be read. Check its address, content type and JSON: ${detail}`,
    ru: `Не удалось прочитать запрос. Проверьте его адрес, тип содержимого и JSON: ${detail}`,
  }),
)

export const bodyTooLarge = defineRefusal('LIMIT_EXCEEDED', 'BODY_TOO_LARGE', {
  en: 'The body of the request is too large.',
  ru: 'Тело запроса слишком велико.',
})

export const databaseDown = defineRefusal('UNAVAILABLE', 'DATABASE_UNAVAILABLE', {
  en: 'The database cannot be reached. Try again shortly: it is safe to send a move again.',
  ru: 'База данных недоступна. Попробуйте чуть позже: ход можно без опаски отправить ещё раз.',
})

export const diskFull = defineRefusal('UNAVAILABLE', 'DISK_FULL', {
  en: "The database's disk is full, so nothing can be saved. Try again later: it is safe to send a move again.",
  ru: 'Диск базы данных заполнен, сохранить ничего нельзя. Попробуйте позже: ход можно без опаски отправить ещё раз.',
})

export const serverFailed = defineRefusal('INTERNAL', 'SERVER_FAILED', {
  en: 'The server failed. It is safe to send a move again.',
  ru: 'На сервере произошёл сбой. Ход можно без опаски отправить ещё раз.',
})

export const webClientNotBuilt = defineRefusal('UNAVAILABLE', 'WEB_CLIENT_NOT_BUILT', {
  en: 'The web client is not built. Run `npm run build`.',
  ru: 'Веб-клиент не собран. Выполните `npm run build`.',
})

export const tooManySockets = defineRefusal(
  'LIMIT_EXCEEDED',
  'TOO_MANY_SOCKETS',
  ({ max }: { max: number }) => ({
    en: `One address may have at most ${max} WebSockets open.`,
    ru: `Соединений WebSocket с одного адреса может быть не больше ${max}.`,
  }),
)

export const noSocketsLeft = defineRefusal('UNAVAILABLE', 'NO_SOCKETS_LEFT', {
  en: 'This server has too many WebSockets open. Try again shortly.',
  ru: 'У сервера открыто слишком много соединений WebSocket. Попробуйте чуть позже.',
})

export const PER_TOKEN = defineRate('TOO_MANY_REQUESTS_WITH_TOKEN', {
  max: 30_000,
  seconds: 60,
  of: { en: 'requests with one token', ru: 'запросов с одним токеном' },
})
export const PER_ADDRESS = defineRate('TOO_MANY_REQUESTS_FROM_ADDRESS', {
  max: 60_000,
  seconds: 60,
  of: { en: 'requests from one address', ru: 'запросов с одного адреса' },
})
export const ANONYMOUS = defineRate('TOO_MANY_ANONYMOUS_REQUESTS', {
  max: 3_000,
  seconds: 60,
  of: { en: 'requests without a token from one address', ru: 'запросов без токена с одного адреса' },
})
