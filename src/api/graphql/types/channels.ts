import type { EnumRef, InputObjectRef, ObjectRef } from '@pothos/core'
import type { TelegramLink } from '../../../features/notifications/channels/telegram-link.js'
import type { ChannelView, Notifications, QuietHours } from '../../../features/notifications/channels/view.js'
import type { Kind } from '../../../features/notifications/events.js'
import type { ChannelKind } from '../../../infra/database/database.js'
import type { Builder, SchemaTypes } from '../builder.js'

interface ChannelTypes {
  readonly ChannelKind: EnumRef<SchemaTypes, ChannelKind>
  readonly NotificationKind: EnumRef<SchemaTypes, Kind>
  readonly Notifications: ObjectRef<SchemaTypes, Notifications>
  readonly QuietHoursInput: InputObjectRef<SchemaTypes, QuietHours>
  readonly TelegramLink: ObjectRef<SchemaTypes, TelegramLink>
}

const FROM = { description: 'When they begin, as `HH:MM` in your time zone.' }
const UNTIL = { description: 'When they end, which may be on the next day.' }

export function addChannelTypes(builder: Builder): ChannelTypes {
  const ChannelKind = builder.enumType('ChannelKind', {
    description: 'A way to reach a person. An account has at most one of each.',
    values: {
      MAIL: { description: 'Mail, with links to play from.' },
      DISCORD: { description: 'An incoming webhook of Discord.' },
      SLACK: { description: 'An incoming webhook of Slack.' },
      TELEGRAM: { description: "A chat with the server's Telegram bot." },
    },
  })

  const NotificationKind = builder.enumType('NotificationKind', {
    description: 'What a person can be told of.',
    values: {
      TURN: { description: 'You must decide.' },
      REMINDER: { description: '80% of your time has gone.' },
      EXPIRY: { description: 'Your time ran out, or a bot stands in for you.' },
      OFFER: { description: 'An offer for you, or the answer to yours.' },
      INVITATION: { description: 'You are invited to a game.' },
      MENTION: { description: "You are mentioned in a game's chat." },
      START: { description: 'A game of yours has begun.' },
      RESULT: { description: 'A game of yours is over.' },
      TROUBLE: { description: 'A webhook or another channel of yours was switched off.' },
    },
  })

  const ChannelStatus = builder.enumType('ChannelStatus', {
    description: 'Whether a channel works.',
    values: {
      UNCONFIRMED: { description: 'Its link or code has not been used yet.' },
      ACTIVE: { description: 'It is sent messages.' },
      FAILING: { description: 'Its last message failed.' },
      DISABLED: { description: 'Its address was refused for good, so it is sent nothing.' },
    },
  })

  const Channel = builder.objectRef<ChannelView>('Channel').implement({
    description: 'One of the ways to reach you.',
    fields: (t) => ({
      channel: t.expose('channel', { type: ChannelKind, description: 'Which one.' }),
      address: t.exposeString('address', {
        nullable: true,
        description: "The mail address, or the host of a chat app's URL.",
      }),
      status: t.expose('status', { type: ChannelStatus, description: 'Whether it works.' }),
      kinds: t.expose('kinds', { type: [NotificationKind], description: 'What it is told of.' }),
      lastFailure: t.exposeString('lastFailure', { nullable: true, description: 'Why it does not work.' }),
    }),
  })

  const QuietHours = builder.objectRef<QuietHours>('QuietHours').implement({
    description: 'The hours in which messages are held, unless a turn would expire. They stop no clock.',
    fields: (t) => ({ from: t.exposeString('from', FROM), until: t.exposeString('until', UNTIL) }),
  })

  const QuietHoursInput = builder.inputRef<QuietHours>('QuietHoursInput').implement({
    description: 'The hours in which to hold messages.',
    fields: (t) => ({
      from: t.string({ ...FROM, required: true }),
      until: t.string({ ...UNTIL, required: true }),
    }),
  })

  const Notifications = builder.objectRef<Notifications>('Notifications').implement({
    description: 'How and when a person is told of their games.',
    fields: (t) => ({
      available: t.expose('available', {
        type: [ChannelKind],
        description: 'What this server is set up for.',
      }),
      channels: t.expose('channels', { type: [Channel], description: 'Those that you have.' }),
      quietHours: t.expose('quietHours', { type: QuietHours, nullable: true, description: 'Null for none.' }),
      digestAt: t.exposeString('digestAt', {
        nullable: true,
        description: 'The time of the daily digest; null for each message at once.',
      }),
    }),
  })

  const TelegramLink = builder.objectRef<TelegramLink>('TelegramLink').implement({
    description: 'What links a Telegram chat to an account.',
    fields: (t) => ({
      code: t.exposeString('code', { description: 'Send the bot `/start` and this, in a private chat.' }),
      url: t.exposeString('url', { nullable: true, description: 'Opens that chat with the code filled in.' }),
      expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When the code stops working.' }),
    }),
  })

  return { ChannelKind, NotificationKind, Notifications, QuietHoursInput, TelegramLink }
}
