import type { Caller } from '../../../operations/caller.js'
import { list, oneOf, record } from '../../../rules/engine/fields.js'
import {
  readNotifications,
  removeChannel,
  setChannelKinds,
  setChannelKindsInput,
  setChatWebhook,
  setChatWebhookInput,
  setNotificationTimes,
  setNotificationTimesInput,
  testChannel,
} from '../../../features/notifications/channels/settings.js'
import { linkTelegram } from '../../../features/notifications/channels/telegram-link.js'
import type { Notifications } from '../../../features/notifications/channels/view.js'
import type { Courier } from '../../../features/notifications/courier.js'
import { KINDS } from '../../../features/notifications/events.js'
import { setMailAddress, setMailAddressInput } from '../../../features/notifications/mail/pages/address.js'
import { bodyOf, type Call, route, type RouteGroup } from '../route.js'
import { moment, text } from '../schemas/common.js'
import { CONFIRMATION } from './account.js'

const channelKind = oneOf('ChannelKind', 'A way to reach a person.', ['MAIL', 'DISCORD', 'SLACK', 'TELEGRAM'])

const channel = record('Channel', 'One of the ways to reach you.', {
  channel: channelKind,
  address: text("The mail address, or the host of a chat app's URL.").nullable(),
  status: oneOf('ChannelStatus', 'Whether a channel works.', [
    'UNCONFIRMED',
    'ACTIVE',
    'FAILING',
    'DISABLED',
  ]),
  kinds: list(oneOf('NotificationKind', 'What a person can be told of.', KINDS), 'What it is told of.'),
  lastFailure: text('Why it does not work.').nullable(),
})

const reply = record('Notifications', 'How and when you are told of your games.', {
  available: list(channelKind, 'What this server is set up for.'),
  channels: list(channel, 'Those that you have.'),
  quietHours: record('QuietHours', 'The hours in which messages are held.', {
    from: text('`HH:MM` in your time zone.'),
    until: text('It may be on the next day.'),
  }).nullable(),
  digestAt: text('The time of the daily digest; null for each message at once.').nullable(),
})

function setting(
  useCase: (courier: Courier, caller: Caller, input: unknown) => Promise<Notifications>,
): (call: Call) => Promise<Notifications> {
  return ({ courier, caller, input }) => useCase(courier, caller, input)
}

export const notificationRoutes: RouteGroup = {
  name: 'Notifications',
  description: 'Mail and chat apps.',
  routes: [
    route('GET /me/notifications', {
      operationId: 'notifications',
      summary: 'Read your channels and times',
      reply,
      serve: setting(readNotifications),
    }),
    route('PATCH /me/notifications', {
      operationId: 'setNotificationTimes',
      summary: 'Set quiet hours and the digest',
      description: 'What is left out is kept, and null switches a thing off.',
      body: bodyOf(setNotificationTimesInput, {
        quietHours: 'When messages are held.',
        digestAt: 'The time of the one daily message.',
      }),
      reply,
      serve: setting(setNotificationTimes),
    }),
    route('PUT /me/mail-address', {
      operationId: 'setMailAddress',
      summary: 'Replace your mail address, and have a link mailed to confirm it',
      body: bodyOf(setMailAddressInput, { address: 'The new one.', password: CONFIRMATION }),
      reply,
      serve: (call) => setMailAddress(call, call.caller, call.input),
    }),
    route('PUT /me/chat-webhook', {
      operationId: 'setChatWebhook',
      summary: 'Have your messages posted to Discord or Slack',
      body: bodyOf(setChatWebhookInput, { channel: 'Which app.', url: 'The URL of an incoming webhook.' }),
      reply,
      serve: setting(setChatWebhook),
    }),
    route('POST /me/telegram-link', {
      operationId: 'linkTelegram',
      summary: "Get a code to send to the server's Telegram bot",
      reply: record('TelegramLink', 'What links a Telegram chat to an account.', {
        code: text('Send the bot `/start` and this, in a private chat.'),
        url: text('Opens that chat with the code filled in.').nullable(),
        expiresAt: moment('When the code stops working.'),
      }),
      serve: ({ courier, caller }) => linkTelegram(courier, caller),
    }),
    route('PATCH /me/channels/{channel}', {
      operationId: 'setChannelKinds',
      summary: 'Choose what a channel is told of',
      body: bodyOf(setChannelKindsInput, { kinds: 'All that it should get.' }),
      reply,
      serve: setting(setChannelKinds),
    }),
    route('POST /me/channels/{channel}/test', {
      operationId: 'testChannel',
      summary: 'Send a channel a test message, and switch it back on',
      reply,
      serve: setting(testChannel),
    }),
    route('DELETE /me/channels/{channel}', {
      operationId: 'removeChannel',
      summary: 'Forget a channel and its address',
      reply,
      serve: setting(removeChannel),
    }),
  ],
}
