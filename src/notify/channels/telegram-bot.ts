import { z } from 'zod'
import { Failure } from '../failure.js'
import { TIMEOUT_MS } from '../transport.js'

const LONG_POLL_SECONDS = 25
const MENTION_OR_COMMAND = /(?<![\p{L}\p{N}_])(@|(?<!\/)\/)\w+/gu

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
const updates = z.array(z.object({ update_id: z.number(), message: message.optional().catch(undefined) }))

export type TelegramMessage = z.output<typeof message>

/** The operator's bot, through the Bot API. Its URLs hold the token, so no failure quotes them. */
export class TelegramBot {
  readonly #url: string
  #name: string | undefined
  #offset = 0

  constructor(token: string, api = 'https://api.telegram.org') {
    this.#url = `${api}/bot${token}`
  }

  async name(): Promise<string> {
    return (this.#name ??= z.object({ username: z.string() }).parse(await this.call('getMe', {})).username)
  }

  /** With no `parse_mode`, Telegram reads no markup. It still finds mentions and commands, except within code. */
  async say(chatId: string, text: string): Promise<void> {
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
    })
  }

  /** Waits for what people write to the bot. A message that `handle` throws on comes again. */
  async read(handle: (message: TelegramMessage) => Promise<void>, stopping: AbortSignal): Promise<void> {
    const wish = { offset: this.#offset, timeout: LONG_POLL_SECONDS, allowed_updates: ['message'] }
    const result = await this.call('getUpdates', wish, LONG_POLL_SECONDS * 1000 + TIMEOUT_MS, stopping)
    for (const update of updates.parse(result)) {
      if (update.message) await handle(update.message)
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
      return resultOf(response.status, answer.parse(await response.json()))
    } catch (error) {
      throw error instanceof Failure ? error : new Failure('Telegram could not be reached.')
    } finally {
      clearTimeout(timer)
      stopping?.removeEventListener('abort', abort)
    }
  }
}

function resultOf(status: number, { ok, result, description, parameters }: z.output<typeof answer>): unknown {
  if (ok) return result
  // 403 is a person who blocked the bot. 401 is the operator's token, and no fault of the chat.
  const gone = status === 403 || description.includes('chat not found')
  const refused = status === 400 ? 'refused' : undefined
  throw new Failure(`Telegram answered ${status}. ${description}`, {
    status,
    verdict: gone ? 'gone' : refused,
    waitSeconds: parameters?.retry_after,
  })
}
