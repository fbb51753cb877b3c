import type { Courier } from '../courier.js'
import { isAccepted, postJson } from '../endpoint.js'
import { Failure, secondsToWait } from '../failure.js'
import type { Carrier } from '../letters/note.js'
import { chatText } from './chat-text.js'
import type { TelegramBot } from './telegram-bot.js'

/** Slack and Telegram allow a message a second to one chat, and Discord 30 a minute. */
const CHAT = { capacity: 4, gapSeconds: 1 }
const LONGEST = { discord: 2_000, slack: 4_000, telegram: 4_096 }
const SUPPRESS_EMBEDS = 4
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

export function discordCarrier(courier: Courier): Carrier {
  return {
    ...CHAT,
    gapSeconds: 2,
    send({ address }, { notes }) {
      const content = chatText(notes, LONGEST.discord, (text) => text.replace(/[\\*_~`|<>#@[\]-]/g, '\\$&'))
      // Without `wait`, Discord answers 204 even to a message that it does not keep.
      const url = new URL(address)
      url.searchParams.set('wait', 'true')
      return post(courier, url.href, { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS })
    },
  }
}

export function slackCarrier(courier: Courier): Carrier {
  return {
    ...CHAT,
    send({ address }, { notes }) {
      const text = chatText(notes, LONGEST.slack, (plain) =>
        plain.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? ''),
      )
      return post(courier, address, {
        text,
        mrkdwn: false,
        link_names: false,
        unfurl_links: false,
        unfurl_media: false,
      })
    },
  }
}

export function telegramCarrier(bot: TelegramBot): Carrier {
  return {
    ...CHAT,
    send: ({ address }, { notes }) =>
      bot.say(
        address,
        chatText(notes, LONGEST.telegram, (text) => text),
      ),
  }
}

/** Both apps answer these statuses for a webhook that was revoked, or whose channel is closed. */
const GONE = [401, 403, 404, 410]

async function post(courier: Courier, url: string, message: object): Promise<void> {
  const reply = await postJson(courier, url, JSON.stringify(message))
  if (isAccepted(reply)) return
  const { status, body = '', retryAfter } = reply
  const refused = status === 400 ? 'refused' : undefined
  throw new Failure(`The chat app answered ${status}. ${body}`, {
    verdict: GONE.includes(status) ? 'gone' : refused,
    waitSeconds: secondsToWait(retryAfter ?? /"retry_after":\s*([\d.]+)/.exec(body)?.[1], courier.clock()),
  })
}
