import { hash } from 'node:crypto'
import type { Channel, PushDevice } from '../../../infra/database/generated/client.js'
import { defineQuota } from '../../../infra/limits/quotas.js'
import type { User } from '../../../operations/caller.js'
import { dateTime, flag, id, list, object, type Shown, text } from '../../../operations/fields.js'
import { line, orElse } from '../../../operations/input.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { changeChannels, replaceChannelIn } from '../channels/replace.js'
import { TESTS } from '../channels/test-rate.js'
import { checkUrl } from '../endpoint.js'
import { enqueue } from '../messages/render.js'
import { announcePending } from '../pending.js'
import { withToken } from '../webhooks/owner.js'
import { subscriptionInput } from './subscription.js'

const DEVICES = defineQuota('TOO_MANY_PUSH_DEVICES', {
  max: 10,
  of: { en: 'devices for push notifications', ru: 'устройств для push-уведомлений' },
})

const noSuchDevice = defineRefusal('NOT_FOUND', 'NO_SUCH_PUSH_DEVICE', {
  en: 'You have no such device.',
  ru: 'У вас нет такого устройства.',
})

const deviceShape = object('PushDevice', 'A browser that gets your push notifications.', {
  id: id('For `removePushDevice`.'),
  name: text('What you called it.').nullable(),
  service: text('The host of its push service. The rest of its URL is a secret.'),
  createdAt: dateTime('When it was added.'),
  current: flag('Whether the token of this request added it.'),
  lastFailure: text('Why its last message failed, if it did.').nullable(),
})

const pushShape = object('WebPush', 'Your devices for web push, and what a browser needs to become one.', {
  publicKey: text("The server's VAPID key in base64url: the `applicationServerKey` to subscribe with."),
  devices: list(deviceShape, `Up to ${DEVICES.max}, the oldest first.`),
})

export const webPush = defineOperation({
  description: 'Reads your devices for web push, and the key to subscribe with.',
  scope: 'READ',
  notForApps: true,
  route: 'GET /me/push',
  output: pushShape,
  async run(call) {
    const devices = await call.db.prisma.pushDevice.findMany({
      where: { channel: { userId: call.user.id } },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    })
    const { publicKey } = await call.notifications.vapid.keys()
    return { publicKey, devices: devices.map((device) => viewDevice(call, device)) }
  },
})

export const addPushDevice = defineOperation({
  description:
    'Has your messages pushed to a browser until this token is signed out, beginning with a test message. ' +
    'It replaces any device with the same endpoint.',
  scope: 'ACCOUNT',
  route: 'POST /me/push/devices',
  input: {
    ...subscriptionInput,
    name: orElse(line(60), null).describe('To tell it from your other devices.'),
  },
  output: deviceShape,
  async run(call, { endpoint, ...fields }) {
    await checkUrl(call.notifications.guard, endpoint)
    await call.quotas.spend(TESTS, call.user.id)
    const { channel, device, isFirst } = await storeDevice(call, { ...fields, endpoint: endpoint.href })
    await enqueue(call, channel.id, 'channel.hello')
    if (isFirst) await announcePending(call, channel)
    return viewDevice(call, device)
  },
})

export const removePushDevice = defineOperation({
  description: 'Forgets a device. The PUSH channel goes with the last one.',
  scope: 'ACCOUNT',
  route: 'DELETE /me/push/devices/{id}',
  input: { id: id('Which device.') },
  output: deviceShape,
  run: (call, { id }) =>
    changeChannels(call, call.user.id, async (tx) => {
      const userId = call.user.id
      const device = (await tx.pushDevice.findMany({ where: { channel: { userId } } })).find(
        (each) => each.id === id,
      )
      if (!device) throw noSuchDevice()
      await tx.pushDevice.deleteMany({ where: { id, channelId: device.channelId } })
      await tx.channel.deleteMany({ where: { id: device.channelId, devices: { none: {} } } })
      return viewDevice(call, device)
    }),
})

/** The first device gets a new channel, so it is sent nothing that waited for the devices before it. */
function storeDevice(
  call: Call<User>,
  fields: Pick<PushDevice, 'endpoint' | 'p256dh' | 'auth' | 'name'>,
): Promise<{ channel: Channel; device: PushDevice; isFirst: boolean }> {
  const [userId, createdAt] = [call.user.id, call.clock()]
  const id = hash('sha256', fields.endpoint).slice(0, 32)
  return withToken(call.caller, (tokenId) =>
    changeChannels(call, userId, async (tx) => {
      await call.quotas.allowAnother(DEVICES, () =>
        tx.pushDevice.count({ where: { channel: { userId }, id: { not: id } } }),
      )
      const inUse = await tx.channel.findFirst({
        where: { userId, kind: 'PUSH', disabledAt: null, devices: { some: {} } },
      })
      const channel =
        inUse ??
        (await replaceChannelIn(tx, userId, { kind: 'PUSH', address: '', verified: true }, createdAt))
      const data = { ...fields, channelId: channel.id, tokenId: tokenId ?? '', createdAt, lastFailure: null }
      const device = await tx.pushDevice.upsert({ where: { id }, create: { id, ...data }, update: data })
      return { channel, device, isFirst: !inUse }
    }),
  )
}

function viewDevice({ caller }: Call, device: PushDevice): Shown<typeof deviceShape> {
  const { id, name, endpoint, createdAt, tokenId, lastFailure } = device
  return {
    id,
    name,
    service: new URL(endpoint).host,
    createdAt,
    current: tokenId === caller.tokenId,
    lastFailure,
  }
}
