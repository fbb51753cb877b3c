import { z } from 'zod'
import { ChannelKind } from '../../../infra/database/database.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import { enumOf, list, object, type Shown, text } from '../../../operations/fields.js'
import { defineInputFault } from '../../../operations/input-faults.js'
import { notificationKind } from '../../../operations/notice.js'
import type { Services } from '../../../operations/services.js'
import { senderOf } from './senders.js'

export const channelKind = enumOf(
  'ChannelKind',
  'A way to reach a person. An account has at most one of each.',
  {
    MAIL: 'Mail, with links to play from.',
    DISCORD: 'An incoming webhook of Discord.',
    SLACK: 'An incoming webhook of Slack.',
    TELEGRAM: "A chat with the server's Telegram bot.",
    PUSH: 'Web push, to each browser that `addPushDevice` has added.',
  },
)

const channelShape = object('Channel', 'One of the ways to reach you.', {
  channel: channelKind.describe('Which one.'),
  address: text("The mail address, or the host of a chat app's URL.").nullable(),
  status: enumOf('ChannelStatus', 'Whether a channel works.', {
    UNCONFIRMED: 'Its link or code has not been used yet.',
    ACTIVE: 'It is sent messages.',
    FAILING: 'Its last message failed.',
    DISABLED: 'Its address was refused for good, so it is sent nothing.',
  }),
  kinds: list(notificationKind, 'What it is told of.'),
  lastFailure: text('Why it does not work.').nullable(),
})

const NOT_A_TIME = defineInputFault('NOT_A_TIME_OF_DAY', {
  en: 'must be a time such as 08:00',
  ru: 'должно содержать время, например 08:00',
})

export const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, NOT_A_TIME)

export const quietHoursShape = object(
  'QuietHours',
  'The hours in which messages are held, unless a turn would expire. They stop no clock.',
  {
    from: timeOfDay.describe('When they begin, as `HH:MM` in your time zone.'),
    until: timeOfDay.describe('When they end, which may be on the next day.'),
  },
)

export const notificationsShape = object('Notifications', 'How and when a person is told of their games.', {
  available: list(channelKind, 'What this server is set up for.'),
  channels: list(channelShape, 'Those that you have.'),
  quietHours: quietHoursShape.nullable().describe('Null for none.'),
  digestAt: text('The time of the daily digest; null for each message at once.').nullable(),
})

type ChannelView = Shown<typeof channelShape>

function availableChannels(services: Services): ChannelKind[] {
  return Object.values(ChannelKind).filter((kind) => senderOf(services, kind))
}

export async function viewNotifications(
  services: Services,
  userId: string,
): Promise<Shown<typeof notificationsShape>> {
  const { prisma } = services.db
  // A push channel whose devices were all signed out is kept only for its choice of kinds.
  const channels = await prisma.channel.findMany({
    where: { userId, NOT: { kind: 'PUSH', disabledAt: null, devices: { none: {} } } },
    orderBy: { kind: 'asc' },
  })
  const schedule = await prisma.schedule.findUnique({ where: { userId } })
  const [from, until] = [schedule?.quietFrom, schedule?.quietUntil]
  return {
    available: availableChannels(services),
    channels: channels.map(viewChannel),
    quietHours: from && until ? { from, until } : null,
    digestAt: schedule?.digestAt ?? null,
  }
}

function viewChannel(row: Channel): ChannelView {
  const { kind: channel, muted, lastFailure } = row
  const kinds = notificationKind.options.filter((kind) => !muted.includes(kind))
  return { channel, address: shownAddress(row), status: statusOf(row), kinds, lastFailure }
}

/** The path of a chat app's URL is a secret, so only its host is shown. */
function shownAddress({ kind, address }: Channel): string | null {
  if (kind === 'TELEGRAM' || kind === 'PUSH') return null
  return kind === 'MAIL' ? address : new URL(address).host
}

function statusOf({ disabledAt, failingSince, verifiedAt }: Channel): ChannelView['status'] {
  if (disabledAt) return 'DISABLED'
  if (!verifiedAt) return 'UNCONFIRMED'
  return failingSince ? 'FAILING' : 'ACTIVE'
}
