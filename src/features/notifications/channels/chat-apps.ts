import type { Services } from '../../../operations/services.js'
import type { ChannelSender } from '../messages/message.js'
import { DISCORD, postToChat, SLACK } from './chat-post.js'
import { chatText } from './chat-text.js'
import type { TelegramBot } from './telegram-bot.js'
import { itemNumber, keyboardFor } from './telegram-keyboard.js'

/** Slack and Telegram allow a message a second to one chat, and Discord 30 a minute. */
const CHAT = { capacity: 4, gapSeconds: 1 }
const MAX_LENGTH = { discord: 2_000, slack: 4_000, telegram: 4_096 }
const SUPPRESS_EMBEDS = 4
const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

export function discordSender(services: Services): ChannelSender {
  return {
    ...CHAT,
    gapSeconds: 2,
    send({ address }, { texts }) {
      const content = chatText(texts, MAX_LENGTH.discord, (text) =>
        text.replace(/[\\*_~`|<>#@[\]-]/g, '\\$&'),
      )
      // Without `wait`, Discord answers 204 even to a message that it does not keep.
      const url = new URL(address)
      url.searchParams.set('wait', 'true')
      // A copied URL names no version and so gets v6, whose `Retry-After` may be in milliseconds.
      url.pathname = url.pathname.replace(/^\/api(\/v\d)?(?=\/webhooks\/[^/]+\/[^/])/, '/api/v10')
      const message = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }
      const headers = {
        'user-agent': `DiscordBot (${services.notifications.site}, ${services.notifications.version})`,
      }
      return postToChat(services, DISCORD, url, message, headers)
    },
  }
}

export function slackSender(services: Services): ChannelSender {
  return {
    ...CHAT,
    send({ address }, { texts }) {
      const text = chatText(texts, MAX_LENGTH.slack, (plain) =>
        plain.replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? ''),
      )
      return postToChat(services, SLACK, new URL(address), {
        text,
        mrkdwn: false,
        link_names: false,
        unfurl_links: false,
        unfurl_media: false,
      })
    },
  }
}

export function telegramSender(bot: TelegramBot): ChannelSender {
  return {
    ...CHAT,
    send(channel, { texts }) {
      const numbered = texts.map((rendered, index) => ({
        ...rendered,
        subject: itemNumber(index, texts) + rendered.subject,
      }))
      const text = chatText(numbered, MAX_LENGTH.telegram, (plain) => plain)
      return bot.say(channel.address, text, keyboardFor(channel, texts))
    },
  }
}
