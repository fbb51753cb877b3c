import { defineRate } from '../../../infra/limits/quotas.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Services } from '../../../operations/services.js'
import type { Language } from '../../../rules/engine/text.js'
import { mustNotBeSuspended } from '../../accounts/accounts.js'
import type { DeliveryFailure } from '../failure.js'
import { WORDS } from '../messages/words.js'
import { reportFailure } from '../report-failure.js'
import { answerButton, type Outcome } from './button-answers.js'
import { decodeButton, isSameQuestion } from './button-data.js'
import { languageOf, type TelegramBot, type TelegramPress } from './telegram-bot.js'

const PRESSES = defineRate('TOO_MANY_BUTTON_PRESSES', {
  max: 60,
  seconds: 60,
  of: { en: 'presses of a button', ru: 'нажатий на кнопки' },
})

/** `isSpent` says that the pressed button's question needs no buttons any more. */
type Result = Outcome & { readonly isSpent?: true }

/** Acts on a press of a button, and always answers it. It never throws, since the same press would then come again. */
export async function handlePress(services: Services, bot: TelegramBot, press: TelegramPress): Promise<void> {
  const { isDone, isSpent, text } = await resultOf(services, press).catch((error: unknown) =>
    failed(services, error, languageOf(press.from)),
  )
  const report = (error: unknown): void =>
    reportFailure(services, error as DeliveryFailure, { channel: 'TELEGRAM', attempt: 1, retryAt: null })
  await Promise.all([
    bot.answerPress(press, text, { asAlert: !isDone }).catch(report),
    // Buttons that stay do no harm, and Telegram refuses to remove them twice.
    isSpent && removeButtons(bot, press).catch(() => undefined),
  ])
}

async function resultOf(services: Services, { from, message, data }: TelegramPress): Promise<Result> {
  const words = WORDS[languageOf(from)]
  // Only private chats are linked, and the id of such a chat is that of its person.
  if (message?.chat.id !== from.id) return { isDone: false, text: words.notYourButton }
  const channels = await services.db.prisma.channel.findMany({
    where: { kind: 'TELEGRAM', address: String(from.id) },
    include: { user: true },
  })
  if (channels.length === 0) return { isDone: false, text: words.chatNotLinked }

  // One chat may be linked to several accounts. The signature tells whose button it is.
  for (const channel of channels) {
    const button = decodeButton(channel, data)
    if (!button) continue
    try {
      mustNotBeSuspended(channel.user)
      await services.quotas.spend(PRESSES, channel.userId)
      return { ...(await answerButton(services, channel, button)), isSpent: true }
    } catch (error) {
      return failed(services, error, channel.user.language)
    }
  }
  return { isDone: false, text: words.notYourButton }
}

function failed({ log }: Services, err: unknown, language: Language): Result {
  if (err instanceof Refusal) return { isDone: false, text: err.text[language] }
  log.error({ err }, 'A press of a Telegram button failed')
  return { isDone: false, text: WORDS[language].pressFailed }
}

/** The other items of a digest keep theirs. */
async function removeButtons(bot: TelegramBot, { message, data }: TelegramPress): Promise<void> {
  if (!message?.reply_markup) return
  const kept = message.reply_markup.inline_keyboard.filter((row) =>
    row.every((button) => !isSameQuestion(button.callback_data, data)),
  )
  await bot.setKeyboard(message.chat.id, message.message_id, kept)
}
