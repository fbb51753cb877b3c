import {
  readNotifications,
  removeChannel,
  setChannelKinds,
  setChatWebhook,
  setNotificationTimes,
  testChannel,
} from '../../../features/notifications/channels/settings.js'
import { linkTelegram } from '../../../features/notifications/channels/telegram-link.js'
import { requestSignInLink } from '../../../features/notifications/mail/address.js'
import { setMailAddress } from '../../../features/notifications/mail/pages/address.js'
import type { Builder } from '../builder.js'
import { courierMutation } from '../courier-mutation.js'
import { addChannelTypes } from './channels.js'

export function addNotifications(builder: Builder): void {
  const { ChannelKind, NotificationKind, Notifications, QuietHoursInput, TelegramLink } =
    addChannelTypes(builder)
  const channel = { type: ChannelKind, required: true, description: 'Which channel.' } as const
  const address = {
    required: true,
    description: 'Letter case and surrounding spaces do not matter.',
  } as const

  builder.queryField('notifications', (t) =>
    t.field({
      type: Notifications,
      description: 'How and when you are told of your games.',
      resolve: async (_, __, context) => readNotifications(context.courier, await context.caller()),
    }),
  )

  courierMutation(builder, 'setChatWebhook', {
    description: 'Has your messages posted to Discord or Slack, beginning with a test message.',
    type: Notifications,
    input: (t) => ({
      channel: t.field({ ...channel, description: 'DISCORD or SLACK.' }),
      url: t.string({ required: true, description: 'The URL of an incoming webhook.' }),
    }),
    perform: setChatWebhook,
  })
  courierMutation(builder, 'setChannelKinds', {
    description: 'Chooses what a channel is told of.',
    type: Notifications,
    input: (t) => ({
      channel: t.field(channel),
      kinds: t.field({ type: [NotificationKind], required: true, description: 'All that it should get.' }),
    }),
    perform: setChannelKinds,
  })
  courierMutation(builder, 'setNotificationTimes', {
    description: 'Sets quiet hours and the digest. What is left out is kept, and null switches a thing off.',
    type: Notifications,
    input: (t) => ({
      quietHours: t.field({ type: QuietHoursInput, description: 'When messages are held.' }),
      digestAt: t.string({ description: 'The time of the one daily message, as `HH:MM` in your time zone.' }),
    }),
    perform: setNotificationTimes,
  })
  courierMutation(builder, 'testChannel', {
    description: 'Sends a channel a test message, and switches it back on if it was off.',
    type: Notifications,
    input: (t) => ({ channel: t.field(channel) }),
    perform: testChannel,
  })
  courierMutation(builder, 'removeChannel', {
    description: 'Forgets a channel and its address.',
    type: Notifications,
    input: (t) => ({ channel: t.field(channel) }),
    perform: removeChannel,
  })

  const SetMailAddressInput = builder.inputType('SetMailAddressInput', {
    description: 'What `setMailAddress` takes.',
    fields: (t) => ({
      address: t.string(address),
      password: t.string({
        description:
          'Your password, if you have one. Not needed just after signing in by a mailed link, which is how an account without one replaces a confirmed address.',
      }),
    }),
  })
  const RequestSignInLinkInput = builder.inputType('RequestSignInLinkInput', {
    description: 'Where to mail a sign-in link.',
    fields: (t) => ({ address: t.string(address) }),
  })

  builder.mutationFields((t) => ({
    setMailAddress: t.field({
      type: Notifications,
      description:
        'Replaces your address, and mails it a link to confirm it. UNAVAILABLE on a server without mail.',
      args: { input: t.arg({ type: SetMailAddressInput, required: true, description: 'The particulars.' }) },
      resolve: async (_, { input }, context) => setMailAddress(context, await context.caller(), input),
    }),
    linkTelegram: t.field({
      type: TelegramLink,
      description: "Gives a code to send to the server's Telegram bot, and unlinks any chat linked before.",
      resolve: async (_, __, context) => linkTelegram(context.courier, await context.caller()),
    }),
    requestSignInLink: t.boolean({
      description: 'Mails a sign-in link if an account has confirmed this address. It is true either way.',
      args: { input: t.arg({ type: RequestSignInLinkInput, required: true, description: 'Where to.' }) },
      resolve: async (_, { input }, context) =>
        requestSignInLink(context.courier, await context.caller(), input).then(() => true),
    }),
  }))
}
