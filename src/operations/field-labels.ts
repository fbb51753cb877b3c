import type { Text } from '../rules/engine/text.js'

/** What refusals call the fields that people fill in. Any other field goes by its path in the input. */
const FIELD_LABELS: ReadonlyMap<string, Text> = new Map(
  Object.entries({
    name: { en: 'name', ru: 'имя' },
    password: { en: 'password', ru: 'пароль' },
    currentPassword: { en: 'current password', ru: 'нынешний пароль' },
    newPassword: { en: 'new password', ru: 'новый пароль' },
    timeZone: { en: 'time zone', ru: 'часовой пояс' },
    invite: { en: 'invite code', ru: 'код приглашения' },
    code: { en: 'code', ru: 'код' },
    redirectUris: { en: 'redirect addresses', ru: 'адреса возврата' },
    scopes: { en: 'scopes', ru: 'права' },
    text: { en: 'text', ru: 'текст' },
    salt: { en: 'salt', ru: 'соль' },
    days: { en: 'days', ru: 'дни' },
    seats: { en: 'seats', ru: 'число игроков' },
    rounds: { en: 'rounds', ru: 'число туров' },
    players: { en: 'players', ru: 'игроки' },
    bots: { en: 'bots', ru: 'число ботов' },
    circles: { en: 'circles', ru: 'число кругов' },
    clock: { en: 'clock', ru: 'часы' },
    'clock.decisionSeconds': { en: 'seconds for a decision', ru: 'время на решение в секундах' },
    'clock.bank': { en: 'time bank', ru: 'банк времени' },
    'clock.bank.initialSeconds': { en: 'seconds in the bank', ru: 'начальный банк в секундах' },
    'clock.bank.incrementSeconds': { en: 'seconds added each turn', ru: 'прибавка за ход в секундах' },
    'clock.bank.capSeconds': { en: 'most seconds in the bank', ru: 'предел банка в секундах' },
    maxTurns: { en: 'turns unattended', ru: 'число ходов без вас' },
    reserve: { en: 'reserve', ru: 'резерв' },
    pricePercent: { en: 'share of the price', ru: 'доля от цены' },
    ceiling: { en: 'ceiling', ru: 'предел цены' },
    level: { en: 'level', ru: 'уровень застройки' },
    note: { en: 'note', ru: 'записка' },
    cash: { en: 'money', ru: 'деньги' },
    queue: { en: 'queue', ru: 'очередь' },
    'action.amount': { en: 'amount', ru: 'сумма' },
    address: { en: 'address', ru: 'адрес' },
    url: { en: 'url', ru: 'адрес' },
    quietHours: { en: 'quiet hours', ru: 'тихие часы' },
    'quietHours.from': { en: 'start of quiet hours', ru: 'начало тихих часов' },
    'quietHours.until': { en: 'end of quiet hours', ru: 'конец тихих часов' },
    digestAt: { en: 'time of the digest', ru: 'время сводки' },
    reason: { en: 'reason', ru: 'причина' },
  }),
)

/** Options, limits and sums mean the same wherever they are nested. */
const NESTED = /\.(circles|reserve|pricePercent|ceiling|level|cash)$/

/** An entry of a list goes by the list's label. */
const INDEX = /\.\d+$/

export function labelOf(path: string): Text | undefined {
  return FIELD_LABELS.get(NESTED.exec(path)?.[1] ?? path.replace(INDEX, ''))
}
