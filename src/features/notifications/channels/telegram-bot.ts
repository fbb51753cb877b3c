import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { Language } from '../../../rules/engine/text.js'
import { DeliveryFailure } from '../failure.js'
import { TIMEOUT_MS } from '../transport.js'
import { clip } from './chat-text.js'

const LONG_POLL_SECONDS = 25
const MAX_ANSWER_LENGTH = 200
const MENTION_OR_COMMAND = /(?<![\p{L}\p{N}_])(@|(?<!\/)\/)\w+/gu
/** Anyone with an account may ask for a link, so Telegram is asked about the webhook at most this often. */
const WEBHOOK_CHECK_MS = 5_000
/** Telegram's own words for a person who blocked the bot, left Telegram, or never wrote to this bot. */
const CHAT_IS_GONE = /^Forbidden: (bot|user)|chat not found/

export const WEBHOOK_IS_SET =
  'The Telegram bot has a webhook set, so Makler cannot read what people write to it, and nobody can link a chat. ' +
  "Remove the webhook with the Bot API's deleteWebhook, or put another bot in MAKLER_TELEGRAM_TOKEN."

const answer = z.object({
  ok: z.boolean(),
  result: z.unknown().optional(),
  description: z.string().default(''),
  parameters: z.object({ retry_after: z.number().optional() }).optional(),
})
const message = z.object({
  text: z.string(),
  chat: z.object({ id: z.number(), type: z.string() }),
  from: z.object({ language_code: z.string().optional() }).optional(),
})
const keyboard = z.array(z.array(z.object({ text: z.string(), callback_data: z.string() })))
const press = z.object({
  id: z.string(),
  from: z.object({ id: z.number(), language_code: z.string().optional() }),
  data: z.string().catch(''),
  message: z
    .object({
      message_id: z.number(),
      chat: z.object({ id: z.number() }),
      reply_markup: z.object({ inline_keyboard: keyboard }).optional().catch(undefined),
    })
    .optional()
    .catch(undefined),
})
const bot = z.object({ username: z.string() })
const webhookInfo = z.object({ url: z.string().default('') })
const updates = z.array(
  z.object({
    update_id: z.number(),
    message: message.optional().catch(undefined),
    callback_query: press.optional().catch(undefined),
  }),
)

export type TelegramMessage = z.output<typeof message>
export type TelegramPress = z.output<typeof press>
/** Rows of buttons under a message. */
export type Keyboard = z.output<typeof keyboard>

interface UpdateHandlers {
  onMessage(message: TelegramMessage): Promise<void>
  onPress(press: TelegramPress): Promise<void>
}

/** For a person whose account is not known. */
export function languageOf(person?: { language_code?: string }): Language {
  return person?.language_code === 'ru' ? 'ru' : 'en'
}

/** The operator's bot, through the Bot API. Its URLs hold the token, so no failure quotes them. */
export class TelegramBot {
  readonly #url: string
  #name: string | undefined
  #offset = 0
  readonly #webhook = new LRUCache<'isSet', boolean>({
    max: 1,
    ttl: WEBHOOK_CHECK_MS,
    fetchMethod: async () => webhookInfo.parse(await this.call('getWebhookInfo', {})).url !== '',
  })

  constructor(token: string, api = 'https://api.telegram.org') {
    this.#url = `${api}/bot${token}`
  }

  async name(): Promise<string> {
    return (this.#name ??= bot.parse(await this.call('getMe', {})).username)
  }

  hasWebhook(): Promise<boolean> {
    return this.#webhook.forceFetch('isSet')
  }

  /** Checks the token, and that no webhook is set. It sends nothing, and its error tells what to mend. */
  async verify(): Promise<{ name: string }> {
    const name = await this.name()
    if (await this.hasWebhook()) throw new Error(WEBHOOK_IS_SET)
    return { name }
  }

  /** With no `parse_mode`, Telegram reads no markup. It still finds mentions and commands, except within code. */
  async say(chatId: string, text: string, buttons: Keyboard = []): Promise<void> {
    const entities = [...text.matchAll(MENTION_OR_COMMAND)].map(({ index, 0: found }) => ({
      type: 'code',
      offset: index,
      length: found.length,
    }))
    await this.call('sendMessage', {
      chat_id: chatId,
      text,
      entities,
      link_preview_options: { is_disabled: true },
      ...(buttons.length > 0 && { reply_markup: { inline_keyboard: buttons } }),
    })
  }

  /** A pressed button shows a spinner until this is called. An alert stays until it is dismissed. */
  async answerPress({ id }: TelegramPress, text: string, { asAlert }: { asAlert: boolean }): Promise<void> {
    await this.call('answerCallbackQuery', {
      callback_query_id: id,
      text: clip(text, MAX_ANSWER_LENGTH),
      show_alert: asAlert,
    })
  }

  async setKeyboard(chatId: number, messageId: number, buttons: Keyboard): Promise<void> {
    await this.call('editMessageReplyMarkup', {
      chat_id: chatId,
      message_id: messageId,
      reply_markup: { inline_keyboard: buttons },
    })
  }

  /** Waits for what people write to the bot, and the buttons that they press. An update whose handler throws comes again. */
  async read(handlers: UpdateHandlers, stopping: AbortSignal): Promise<void> {
    const request = {
      offset: this.#offset,
      timeout: LONG_POLL_SECONDS,
      allowed_updates: ['message', 'callback_query'],
    }
    const result = await this.call('getUpdates', request, LONG_POLL_SECONDS * 1000 + TIMEOUT_MS, stopping)
    for (const update of updates.parse(result)) {
      if (update.message) await handlers.onMessage(update.message)
      if (update.callback_query) await handlers.onPress(update.callback_query)
      this.#offset = update.update_id + 1
    }
  }

  private async call(
    method: string,
    parameters: object,
    timeoutMs = TIMEOUT_MS,
    stopping?: AbortSignal,
  ): Promise<unknown> {
    const cancel = new AbortController()
    const abort = (): void => cancel.abort()
    const timer = setTimeout(abort, timeoutMs)
    stopping?.addEventListener('abort', abort)
    try {
      const response = await fetch(`${this.#url}/${method}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(parameters),
        redirect: 'error',
        signal: cancel.signal,
      })
      return resultOf(response.status, await response.json().catch(() => null))
    } catch (error) {
      if (error instanceof DeliveryFailure) throw error
      const { code = 'no answer' } = ((error as Error).cause ?? {}) as { code?: string }
      throw new DeliveryFailure(`Telegram could not be reached (${code}).`, { isOperatorFault: true })
    } finally {
      clearTimeout(timer)
      stopping?.removeEventListener('abort', abort)
    }
  }
}

function resultOf(status: number, body: unknown): unknown {
  const { data } = answer.safeParse(body)
  if (data?.ok) return data.result
  const operators = (reason: string): DeliveryFailure =>
    new DeliveryFailure(reason, { isOperatorFault: true })
  if (!data)
    throw operators(
      `Something other than Telegram answered ${status}. Check MAKLER_TELEGRAM_API and any proxy.`,
    )

  const { description, parameters } = data
  // Telegram answers 409 to a second reader too, and only the description tells the two apart.
  if (status === 409 && /webhook/i.test(description)) throw operators(WEBHOOK_IS_SET)
  const reason = `Telegram answered ${status}. ${description}`
  if (status === 401 || status === 404) throw operators(`${reason}. Check MAKLER_TELEGRAM_TOKEN.`)
  const refused = status === 400 && description.startsWith('Bad Request') ? 'refused' : undefined
  const gone = CHAT_IS_GONE.test(description)
  throw new DeliveryFailure(reason, {
    status,
    verdict: gone ? 'gone' : refused,
    waitSeconds: parameters?.retry_after,
    isOperatorFault: !gone && status !== 429,
  })
}
