import { secondsAfter } from '../../../infra/clock.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { pascalCase } from '../../../operations/spelling.js'
import { senderOf } from '../channels/senders.js'
import { disable } from '../disable.js'
import { DeliveryFailure } from '../failure.js'
import { messageId } from '../message-id.js'
import { channelDisabled } from '../notices.js'
import { kindOf } from '../stored-notice.js'
import type { Message } from './message.js'
import { type Addressee, nextToSend, type Ready, scheduleRetry } from './select.js'
import { WORDS } from './words.js'

const MAX_PER_LEASE = 200

/** Sends a channel its next message, if one is ready. Tells when it may be sent another. */
export async function sendNotifications(services: Services, channelId: string): Promise<Date> {
  const { db, clock } = services
  const channel = await db.prisma.channel.findUnique({
    where: { id: channelId },
    include: { user: { include: { schedule: true } } },
  })
  if (!channel) return clock()
  const due = await db.prisma.notification.findMany({
    where: { channelId, dueAt: { lte: clock() } },
    orderBy: [{ createdAt: 'asc' }, { type: 'asc' }],
    take: MAX_PER_LEASE,
  })
  const sender = senderOf(services, channel.kind)
  if (due.length === 0) return clock()
  if (!sender) {
    await scheduleRetry(
      services,
      channel,
      due,
      new DeliveryFailure('This server is no longer set up for this channel.', { isOperatorFault: true }),
    )
    return clock()
  }

  const ready = (await nextToSend(services, channel, due)).slice(0, sender.capacity)
  if (ready.length === 0) return clock()
  const notifications = ready.map(({ notification }) => notification)
  try {
    await sender.send(channel, pack(channel, ready))
  } catch (error) {
    if (!(error instanceof DeliveryFailure)) throw error
    await scheduleRetry(services, channel, notifications, error)
    await recordFailure(services, channel, error)
    return error.info.leavesChannelFree ? clock() : error.freeAt(clock())
  }
  await db.prisma.notification.updateMany({
    where: { id: { in: notifications.map(({ id }) => id) } },
    data: { dueAt: null, deliveredAt: clock(), attempts: { increment: 1 } },
  })
  if (channel.failingSince) {
    await db.prisma.channel.updateMany({
      where: { id: channelId },
      data: { failingSince: null, lastFailure: null },
    })
  }
  return secondsAfter(clock(), sender.gapSeconds)
}

function pack({ user: { language } }: Addressee, ready: readonly Ready[]): Message {
  // A turn and its reminder say the same, so a digest keeps the later one.
  const texts = ready
    .map(({ rendered }) => rendered)
    .filter(
      (rendered, index, all) =>
        !rendered.decision ||
        all.findLastIndex((each) => each.decision?.id === rendered.decision?.id) === index,
    )
  const [first, second] = texts
  return {
    id: messageId(ready.map(({ notification }) => notification.id).join()),
    language,
    subject: first && !second ? first.subject : WORDS[language].digest,
    texts,
    requested: ready.every(({ notification }) => kindOf(notification) === null),
  }
}

/** Only an address that is gone is switched off: days of failure may be the fault of this server's own mail. */
async function recordFailure(
  { db, clock }: Services,
  channel: Channel,
  failure: DeliveryFailure,
): Promise<void> {
  const { id, userId, kind, failingSince } = channel
  const [now, reason] = [clock(), failure.message]
  await db.prisma.channel.updateMany({
    where: { id },
    data: { failingSince: failingSince ?? now, lastFailure: reason },
  })
  if (failure.info.verdict !== 'gone') return

  const destination = kind === 'MAIL' ? channel.address : pascalCase(kind.toLowerCase())
  await disable(
    db.sql,
    'channels',
    id,
    reason,
    channelDisabled(userId, { channel: kind, destination, reason }, now),
  )
}
