import { createHash, randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOUR, secondsAfter } from '../../../infra/clock.js'
import { dateTime, object, text } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Services } from '../../../operations/services.js'
import { DeliveryFailure } from '../failure.js'
import { enqueue } from '../messages/render.js'
import { WORDS } from '../messages/words.js'
import { announcePending } from '../pending.js'
import { reportFailure } from '../report-failure.js'
import { replaceChannel } from './replace.js'
import { languageOf, type TelegramBot, type TelegramMessage, WEBHOOK_IS_SET } from './telegram-bot.js'
import { handlePress } from './telegram-press.js'

const CODE_SECONDS = HOUR
/** Telegram serves one reader at a time, and answers 409 to the one that it drops. */
const PAUSE_FOR_ANOTHER_READER_MS = 30_000

const telegramNotSetUp = defineRefusal('UNAVAILABLE', 'TELEGRAM_NOT_SET_UP', {
  en: 'Telegram is unavailable: this server has no MAKLER_TELEGRAM_TOKEN.',
  ru: 'Telegram недоступен: на этом сервере не задан MAKLER_TELEGRAM_TOKEN.',
})

const telegramHasWebhook = defineRefusal('UNAVAILABLE', 'TELEGRAM_HAS_WEBHOOK', {
  en: WEBHOOK_IS_SET,
  ru:
    'У бота Telegram задан вебхук, поэтому Маклер не видит сообщений боту и не может привязать чат. ' +
    'Удалите вебхук методом deleteWebhook из Bot API или укажите другого бота в MAKLER_TELEGRAM_TOKEN.',
})

export const linkTelegram = defineOperation({
  description: "Gives a code to send to the server's Telegram bot, and unlinks any chat linked before.",
  scope: 'ACCOUNT',
  route: 'POST /me/telegram-link',
  output: object('TelegramLink', 'What links a Telegram chat to an account.', {
    code: text('Send the bot `/start` and this, in a private chat.'),
    url: text('Opens that chat with the code filled in.').nullable(),
    expiresAt: dateTime('When the code stops working.'),
  }),
  async run(call) {
    const { telegram } = call.notifications
    if (!telegram) throw telegramNotSetUp()
    const [name, hasWebhook] = await Promise.all([
      telegram.name().catch(() => null),
      telegram.hasWebhook().catch(() => false),
    ])
    if (hasWebhook) throw telegramHasWebhook()
    const code = randomBytes(18).toString('base64url')
    const unconfirmed = { kind: 'TELEGRAM', address: hashOf(code), verified: false } as const
    const { createdAt } = await replaceChannel(call, call.user.id, unconfirmed)
    const url = name && `https://t.me/${name}?start=${code}`
    return { code, url, expiresAt: secondsAfter(createdAt, CODE_SECONDS) }
  },
})

/** Waits for a batch of the bot's updates, and acts on `/start`, `/stop` and presses of buttons. */
export async function readTelegram(services: Services, stopping: AbortSignal): Promise<number> {
  const { telegram } = services.notifications
  try {
    await telegram?.read(
      {
        onMessage: (message) => handleCommand(services, telegram, message),
        onPress: (press) => handlePress(services, telegram, press),
      },
      stopping,
    )
  } catch (error) {
    if (stopping.aborted) return 0
    if (!(error instanceof DeliveryFailure && error.info.status === 409)) throw error
    services.log.warn({ err: error }, 'Another program reads the Telegram bot, and may take its link codes')
    await sleep(PAUSE_FOR_ANOTHER_READER_MS, undefined, { signal: stopping }).catch(() => undefined)
  }
  return 0
}

async function handleCommand(
  services: Services,
  bot: TelegramBot,
  { text, chat, from }: TelegramMessage,
): Promise<void> {
  const [command, code = ''] = text.trim().split(/\s+/)
  // Messages hold what only their reader may see, so a group gets none.
  if (chat.type !== 'private' || (command !== '/start' && command !== '/stop')) return

  const { channel } = services.db.prisma
  const [address, now] = [String(chat.id), services.clock()]
  const words = WORDS[languageOf(from)]
  const reply = (line: string): Promise<void> =>
    bot
      .say(address, line)
      .catch((error: unknown) =>
        reportFailure(services, error as DeliveryFailure, { channel: 'TELEGRAM', attempt: 1, retryAt: null }),
      )
  if (command === '/stop') {
    await channel.deleteMany({ where: { kind: 'TELEGRAM', address } })
    return reply(words.unlinked)
  }
  const [linked] = await channel.updateManyAndReturn({
    where: { kind: 'TELEGRAM', address: hashOf(code), createdAt: { gt: secondsAfter(now, -CODE_SECONDS) } },
    data: { address, verifiedAt: now },
  })
  if (!linked) return reply(words.badCode)
  await enqueue(services, linked.id, 'channel.hello')
  await announcePending(services, linked)
}

function hashOf(code: string): string {
  return createHash('sha256').update(code).digest('hex')
}
