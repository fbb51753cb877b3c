import { z } from 'zod'
import { HOUR } from '../../../infra/clock.js'
import { ChannelKind } from '../../../infra/database/database.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import { type Caller, requireScope } from '../../../operations/caller.js'
import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Courier } from '../courier.js'
import { endpointUrl, vet } from '../endpoint.js'
import { KINDS } from '../events.js'
import { request } from '../letters/compose.js'
import { HEALTHY } from '../upkeep.js'
import { openChannel } from './open.js'
import { type Notifications, viewNotifications } from './view.js'

const TESTS = { of: 'test messages', most: 20, seconds: HOUR }

const timeOfDay = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'must be a time such as 08:00')

export const channelInput = z.object({ channel: z.enum(ChannelKind) })
export const setChannelKindsInput = channelInput.extend({ kinds: z.array(z.enum(KINDS)) })
export const setChatWebhookInput = z.object({ channel: z.enum(['DISCORD', 'SLACK']), url: endpointUrl })
/** What is left out is kept, and null switches a thing off. */
export const setNotificationTimesInput = z.object({
  quietHours: z
    .object({ from: timeOfDay, until: timeOfDay })
    .refine(({ from, until }) => from !== until, 'must not last all day')
    .nullish(),
  digestAt: timeOfDay.nullish(),
})

export function readNotifications(courier: Courier, caller: Caller): Promise<Notifications> {
  return viewNotifications(courier, requireScope('READ', caller).id)
}

export async function setNotificationTimes(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<Notifications> {
  const { db, clock } = courier
  const userId = requireScope('PLAY', caller).id
  const { quietHours, digestAt } = parseInput(setNotificationTimesInput, input)
  const times = {
    digestAt,
    ...(quietHours !== undefined && {
      quietFrom: quietHours?.from ?? null,
      quietUntil: quietHours?.until ?? null,
    }),
  }
  await db.prisma.schedule.upsert({ where: { userId }, create: { userId, ...times }, update: times })
  // What was held is looked at again, under the new times.
  await db.prisma.letter.updateMany({
    where: { channel: { userId }, dueAt: { not: null } },
    data: { dueAt: clock() },
  })
  return viewNotifications(courier, userId)
}

export async function setChatWebhook(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<Notifications> {
  const userId = requireScope('ACCOUNT', caller).id
  const { channel: kind, url } = parseInput(setChatWebhookInput, input)
  await vet(courier.guard, url)
  await courier.quotas.spend(TESTS, userId)
  const { id } = await openChannel(courier, userId, { kind, address: url.href, verified: true })
  await request(courier, id, 'channel.hello')
  return viewNotifications(courier, userId)
}

/** What is stored is the kinds left out, so that a kind added later reaches everyone. */
export async function setChannelKinds(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<Notifications> {
  const userId = requireScope('PLAY', caller).id
  const { channel, kinds } = parseInput(setChannelKindsInput, input)
  const { id } = await ownChannel(courier, userId, channel)
  const muted = KINDS.filter((kind) => !kinds.includes(kind))
  await courier.db.prisma.channel.updateMany({ where: { id }, data: { muted } })
  return viewNotifications(courier, userId)
}

/** Sends a test message, and gives a channel that was switched off another chance. */
export async function testChannel(courier: Courier, caller: Caller, input: unknown): Promise<Notifications> {
  const userId = requireScope('PLAY', caller).id
  const { id, verifiedAt } = await ownChannel(courier, userId, parseInput(channelInput, input).channel)
  if (!verifiedAt) throw new Refusal('ILLEGAL_ACTION', 'This channel has not been confirmed yet.')
  await courier.quotas.spend(TESTS, userId)
  await courier.db.prisma.channel.updateMany({ where: { id }, data: HEALTHY })
  await request(courier, id, 'channel.hello')
  return viewNotifications(courier, userId)
}

export async function removeChannel(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<Notifications> {
  const userId = requireScope('ACCOUNT', caller).id
  const { channel: kind } = parseInput(channelInput, input)
  if (kind === 'MAIL') await courier.mayGiveUpMail(caller)
  await courier.db.prisma.channel.deleteMany({ where: { userId, kind } })
  return viewNotifications(courier, userId)
}

async function ownChannel({ db }: Courier, userId: string, kind: ChannelKind): Promise<Channel> {
  const channel = await db.prisma.channel.findUnique({ where: { userId_kind: { userId, kind } } })
  if (!channel) throw new Refusal('NOT_FOUND', 'You have no such channel.')
  return channel
}
