import type { Courier } from '../courier.js'
import type { Carrier } from '../letters/note.js'
import { DISCORD, postToChat, SLACK } from './chat-post.js'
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
      // A copied URL names no version and so gets v6, whose `Retry-After` may be in milliseconds.
      url.pathname = url.pathname.replace(/^\/api(\/v\d)?(?=\/webhooks\/[^/]+\/[^/])/, '/api/v10')
      const message = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }
      const headers = { 'user-agent': `DiscordBot (${courier.site}, ${courier.version})` }
      return postToChat(courier, DISCORD, url, message, headers)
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
      return postToChat(courier, SLACK, new URL(address), {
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
