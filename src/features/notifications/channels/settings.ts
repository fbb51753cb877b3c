import { z } from 'zod'
import type { ChannelKind } from '../../../infra/database/database.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { User } from '../../../operations/caller.js'
import { inGraphql, list } from '../../../operations/fields.js'
import { defineInputFault } from '../../../operations/input-faults.js'
import { notificationKind } from '../../../operations/notice.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { mayGiveUpMail } from '../../accounts/security.js'
import { checkUrl, endpointUrl } from '../endpoint.js'
import { HEALTHY } from '../failure.js'
import { enqueue } from '../messages/render.js'
import { announcePending } from '../pending.js'
import { replaceChannel } from './replace.js'
import { TESTS } from './test-rate.js'
import { channelKind, notificationsShape, quietHoursShape, timeOfDay, viewNotifications } from './view.js'

const ALL_DAY = defineInputFault('QUIET_ALL_DAY', {
  en: 'must not last all day',
  ru: 'не может охватывать целые сутки',
})

const noSuchChannel = defineRefusal('NOT_FOUND', 'NO_SUCH_CHANNEL', {
  en: 'You have no such channel.',
  ru: 'У вас не подключён такой канал уведомлений.',
})

const channelUnconfirmed = defineRefusal('ILLEGAL_ACTION', 'CHANNEL_UNCONFIRMED', {
  en: 'This channel has not been confirmed yet.',
  ru: 'Этот канал уведомлений ещё не подтверждён.',
})

const noPushDevices = defineRefusal('ILLEGAL_ACTION', 'NO_PUSH_DEVICES', {
  en: 'No device gets your push notifications. Switch them on again on one.',
  ru: 'Ни одно устройство не получает ваших push-уведомлений. Включите их снова на одном из них.',
})

/** REST was released with a plain string in the path. */
const channel = inGraphql(z.string().pipe(channelKind), channelKind).describe('Which channel.')

export const notifications = defineOperation({
  description: 'Reads how and when you are told of your games.',
  scope: 'READ',
  notForApps: true,
  route: 'GET /me/notifications',
  output: notificationsShape,
  run: (call) => viewNotifications(call, call.user.id),
})

export const setNotificationTimes = defineOperation({
  description: 'Sets quiet hours and the digest. What is left out is kept, and null switches a thing off.',
  scope: 'PLAY',
  notForApps: true,
  route: 'PATCH /me/notifications',
  input: {
    quietHours: inGraphql(
      z.object(quietHoursShape.shape).refine(({ from, until }) => from !== until, ALL_DAY),
      quietHoursShape,
    )
      .nullish()
      .describe('When messages are held.'),
    digestAt: timeOfDay
      .nullish()
      .describe('The time of the one daily message, as `HH:MM` in your time zone.'),
  },
  output: notificationsShape,
  async run(call, { quietHours, digestAt }) {
    const { db, clock } = call
    const userId = call.user.id
    const times = {
      digestAt,
      ...(quietHours !== undefined && {
        quietFrom: quietHours?.from ?? null,
        quietUntil: quietHours?.until ?? null,
      }),
    }
    await db.prisma.schedule.upsert({ where: { userId }, create: { userId, ...times }, update: times })
    // Make the held notifications due, so that the sender schedules them again under the new times.
    await db.prisma.notification.updateMany({
      where: { channel: { userId }, dueAt: { not: null } },
      data: { dueAt: clock() },
    })
    return viewNotifications(call, userId)
  },
})

export const setChatWebhook = defineOperation({
  description: 'Has your messages posted to Discord or Slack, beginning with a test message.',
  scope: 'ACCOUNT',
  route: 'PUT /me/chat-webhook',
  input: {
    channel: inGraphql(z.enum(['DISCORD', 'SLACK']), channelKind).describe('DISCORD or SLACK.'),
    url: endpointUrl.describe('The URL of an incoming webhook.'),
  },
  output: notificationsShape,
  async run(call, { channel: kind, url }) {
    const userId = call.user.id
    await checkUrl(call.notifications.guard, url)
    await call.quotas.spend(TESTS, userId)
    const created = await replaceChannel(call, userId, { kind, address: url.href, verified: true })
    await enqueue(call, created.id, 'channel.hello')
    await announcePending(call, created)
    return viewNotifications(call, userId)
  },
})

export const setChannelKinds = defineOperation({
  description: 'Chooses what a channel is told of.',
  scope: 'PLAY',
  notForApps: true,
  route: 'PATCH /me/channels/{channel}',
  input: { channel, kinds: list(notificationKind, 'All that it should get.') },
  output: notificationsShape,
  async run(call, { channel, kinds }) {
    const earlier = await requireChannel(call, channel)
    // Storing the kinds that are left out lets a kind that is added later reach everyone.
    const muted = notificationKind.options.filter((kind) => !kinds.includes(kind))
    await call.db.prisma.channel.updateMany({ where: { id: earlier.id }, data: { muted } })
    const isOn = earlier.verifiedAt && !earlier.disabledAt
    if (isOn) await announcePending(call, earlier, (kind) => earlier.muted.some((each) => each === kind))
    return viewNotifications(call, call.user.id)
  },
})

export const testChannel = defineOperation({
  description: 'Sends a channel a test message, and switches it back on if it was off.',
  scope: 'PLAY',
  notForApps: true,
  route: 'POST /me/channels/{channel}/test',
  input: { channel },
  output: notificationsShape,
  async run(call, { channel }) {
    const earlier = await requireChannel(call, channel)
    const { id, verifiedAt, disabledAt } = earlier
    if (!verifiedAt) throw channelUnconfirmed()
    if (channel === 'PUSH' && (await call.db.prisma.pushDevice.count({ where: { channelId: id } })) === 0)
      throw noPushDevices()
    await call.quotas.spend(TESTS, call.user.id)
    await call.db.prisma.channel.updateMany({ where: { id }, data: HEALTHY })
    await enqueue(call, id, 'channel.hello')
    if (disabledAt) await announcePending(call, earlier)
    return viewNotifications(call, call.user.id)
  },
})

export const removeChannel = defineOperation({
  description: 'Forgets a channel and its address, or all the devices of PUSH.',
  scope: 'ACCOUNT',
  route: 'DELETE /me/channels/{channel}',
  input: { channel },
  output: notificationsShape,
  async run(call, { channel: kind }) {
    if (kind === 'MAIL') await mayGiveUpMail(call.accounts, call.caller)
    await call.db.prisma.channel.deleteMany({ where: { userId: call.user.id, kind } })
    return viewNotifications(call, call.user.id)
  },
})

async function requireChannel({ db, user }: Call<User>, kind: ChannelKind): Promise<Channel> {
  const channel = await db.prisma.channel.findUnique({ where: { userId_kind: { userId: user.id, kind } } })
  if (!channel) throw noSuchChannel()
  return channel
}
