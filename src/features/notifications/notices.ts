import { text } from '../../operations/fields.js'
import { defineNotice, type NoticeText } from '../../operations/notice.js'

const fields = {
  destination: text("A webhook's host, a mail address, a chat app or `Push`."),
  reason: text('Why.'),
}

const people = {
  kind: () => 'TROUBLE' as const,
  word: ({ destination, reason }: { destination: string; reason: string }): NoticeText => ({
    subject: {
      en: `Messages to ${destination} are switched off`,
      ru: `Отправка сообщений отключена: ${destination}`,
    },
    lines: [
      reason,
      {
        en: 'Mend or change the address, and switch it on again in your settings.',
        ru: 'Исправьте или смените адрес и снова включите отправку в настройках.',
      },
    ],
  }),
}

export const webhookDisabled = defineNotice({
  type: 'webhook.disabled',
  description: 'Another webhook of yours was switched off.',
  isPublic: false,
  data: { ...fields, webhookId: text('Which.') },
  people,
})

export const channelDisabled = defineNotice({
  type: 'channel.disabled',
  description: 'Your mail, web push or a chat app was switched off.',
  isPublic: false,
  data: { ...fields, channel: text('Its kind.') },
  people,
})

/** These name a user's own addresses, so an app is shown them neither by its webhook nor in the feed. */
export const HIDDEN_FROM_APPS: readonly string[] = ['webhook.disabled', 'channel.disabled']
