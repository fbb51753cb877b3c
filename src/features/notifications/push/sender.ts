import { secondsBetween } from '../../../infra/clock.js'
import type { Channel, PushDevice } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { DeliveryFailure } from '../failure.js'
import type { ChannelSender, Message } from '../messages/message.js'
import { readWaitingGames } from '../waiting-games.js'
import { handlingHeaders, payloadOf } from './payload.js'
import { postToDevice } from './post.js'

export function pushSender(services: Services): ChannelSender {
  return {
    capacity: 200,
    gapSeconds: 0,
    send: (channel, message) => sendToDevices(services, channel, message),
  }
}

/** Sends a message to all devices at once. It fails while any of them is still to get it, or if none is left. */
async function sendToDevices(services: Services, channel: Channel, message: Message): Promise<void> {
  const { db, clock } = services
  const devices = await db.prisma.pushDevice.findMany({
    where: { channelId: channel.id, receipts: { none: { messageId: message.id } } },
  })
  const payload = payloadOf(message, (await readWaitingGames(services, channel.userId)).count)
  const handling = handlingHeaders(message, payload, clock())
  const outcomes = await Promise.all(
    devices.map(async (device) => {
      const pause = pauseOf(device, clock())
      const failure = pause ?? (await postToDevice(services, device, payload, handling))
      if (!pause) await recordOutcome(services, device, failure)
      return { id: device.id, failure }
    }),
  )

  const failures = outcomes.flatMap(({ failure }) => failure ?? [])
  const passing = failures.filter(({ info }) => !info.verdict)
  const worst = passing.find(({ info }) => info.isOperatorFault) ?? passing[0]
  if (worst) {
    const done = outcomes.filter(({ failure }) => !failure || failure.info.verdict).map(({ id }) => id)
    await db.sql`
      INSERT INTO push_receipts (device_id, message_id, at)
      SELECT id, ${message.id}, ${clock()} FROM push_devices WHERE id = ANY (${done}::text[]) FOR KEY SHARE
      ON CONFLICT DO NOTHING`
    const waitSeconds = Math.min(...passing.map(({ info }) => info.waitSeconds ?? 0))
    throw new DeliveryFailure(worst.message, { ...worst.info, waitSeconds, leavesChannelFree: true })
  }
  const refusal = failures.find(({ info }) => info.verdict === 'refused')
  if (refusal) throw new DeliveryFailure(refusal.message, { ...refusal.info, leavesChannelFree: true })
  const [gone] = failures
  if (gone && (await db.prisma.pushDevice.count({ where: { channelId: channel.id } })) === 0) throw gone
}

function pauseOf({ pausedUntil, lastFailure }: PushDevice, now: Date): DeliveryFailure | null {
  if (!pausedUntil || pausedUntil <= now) return null
  const reason = `${lastFailure ?? ''} It asked for a pause.`
  return new DeliveryFailure(reason, { waitSeconds: secondsBetween(now, pausedUntil) })
}

async function recordOutcome(
  { db, clock, log }: Services,
  { id, channelId, lastFailure }: PushDevice,
  failure: DeliveryFailure | null,
): Promise<void> {
  const { pushDevice: table } = db.prisma
  if (failure?.info.verdict === 'gone') {
    await table.deleteMany({ where: { id } })
    log.info({ endpointId: channelId, reason: failure.detail }, 'A push device is gone, and was removed')
  } else if (failure ?? lastFailure) {
    const pausedUntil = failure?.info.waitSeconds ? failure.freeAt(clock()) : null
    await table.updateMany({ where: { id }, data: { lastFailure: failure?.message ?? null, pausedUntil } })
  }
}
