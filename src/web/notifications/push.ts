import { ApiError, request } from '../api/request'
import { activeWorker } from '../app/worker'
import { graphql } from '../generated'
import { t } from '../language/language'

export const WEB_PUSH = graphql(`
  query WebPush {
    webPush {
      publicKey
      devices {
        id
        name
        service
        createdAt
        current
        lastFailure
      }
    }
  }
`)

const ADD = graphql(`
  mutation AddPushDevice($input: AddPushDeviceInput!) {
    addPushDevice(input: $input) {
      id
    }
  }
`)

const REMOVE = graphql(`
  mutation RemovePushDevice($id: ID!) {
    removePushDevice(input: { id: $id }) {
      id
    }
  }
`)

/** The first match counts, since a browser also names those that it is built on. */
const BROWSERS = {
  Edge: /Edg/,
  Yandex: /YaBrowser/,
  Opera: /OPR/,
  Firefox: /Firefox/,
  Chrome: /Chrome/,
  Safari: /Safari/,
}
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
}

/** Why this browser cannot be given push notifications, if it cannot. */
export function pushObstacle(): string | null {
  if (!isSecureContext) {
    return t(
      'Notifications on this device need the site to be opened by HTTPS.',
      'Уведомления на этом устройстве работают, только если сайт открыт по HTTPS.',
    )
  }
  if (!('serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window)) {
    return t(
      'This browser has no push notifications. On an iPhone or iPad, choose Share, then Add to Home Screen, and open Makler from there.',
      'В этом браузере нет push-уведомлений. На iPhone и iPad нажмите «Поделиться», затем «На экран „Домой“» и откройте Маклер оттуда.',
    )
  }
  return Notification.permission === 'denied' ? notAllowed() : null
}

export async function isSubscribed(): Promise<boolean> {
  return (await (await activeWorker()).pushManager.getSubscription()) !== null
}

/** Asks for permission, subscribes this browser and tells the server. Browsers allow it only straight after a tap. */
export async function switchPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new ApiError('NOT_ALLOWED', notAllowed())
  const { publicKey, devices } = (await request(WEB_PUSH, {})).webPush
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = await subscribe(publicKey)
  const { addPushDevice: added } = await request(ADD, {
    input: { endpoint, p256dh, auth, name: deviceName() },
  })
  // The server may have dropped this browser's earlier subscription already.
  const earlier = devices.filter(({ id, current }) => current && id !== added.id)
  await Promise.allSettled(earlier.map(({ id }) => removeDevice(id)))
}

export function removeDevice(id: string): Promise<unknown> {
  return request(REMOVE, { id })
}

async function subscribe(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  try {
    const { pushManager } = await activeWorker()
    // An earlier subscription may have expired, or be for another key.
    await (await pushManager.getSubscription())?.unsubscribe()
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON()
  } catch {
    throw new ApiError(
      'NO_PUSH_SERVICE',
      t(
        'The browser could not reach its push service. Some have none, or none in a private window.',
        'Браузер не смог связаться со своей службой уведомлений. В некоторых её нет совсем или нет в приватном окне.',
      ),
    )
  }
}

function notAllowed(): string {
  return t(
    'The browser does not allow this site’s notifications. You can allow them in its settings for the site.',
    'Браузер не разрешает уведомления с этого сайта. Их можно разрешить в его настройках для сайта.',
  )
}

function deviceName(): string | null {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [],
  )
  return names.join(', ') || null
}
