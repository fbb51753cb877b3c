import { encrypt } from 'web-push'
import type { PushDevice } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { isAccepted, post } from '../endpoint.js'
import { DeliveryFailure, secondsToWait } from '../failure.js'
import type { Payload } from './payload.js'

/** The push services of Chrome, Firefox, Safari and Edge. */
const BROWSERS_SERVICES = /(^|\.)(fcm\.googleapis|push\.services\.mozilla|push\.apple|notify\.windows)\.com$/
const VERDICTS: Partial<Record<number, 'gone' | 'refused'>> = {
  400: 'refused',
  404: 'gone',
  410: 'gone',
  413: 'refused',
}

/** Encrypts a message for one device (RFC 8291) and posts it. Null if its push service took it. */
export async function postToDevice(
  services: Services,
  { endpoint, p256dh, auth }: PushDevice,
  payload: Payload,
  handling: Record<string, string>,
): Promise<DeliveryFailure | null> {
  const { vapid, site } = services.notifications
  const { origin, host, hostname } = new URL(endpoint)
  // A player may give any URL, and only the way to a browser's own service is the operator's concern.
  const isRealService = BROWSERS_SERVICES.test(hostname)
  const { cipherText } = encrypt(p256dh, auth, JSON.stringify(payload), 'aes128gcm')
  const reply = await post(services, endpoint, cipherText, {
    ...handling,
    authorization: await vapid.authorization(origin, site),
    'content-encoding': 'aes128gcm',
    'content-type': 'application/octet-stream',
  }).catch((error: unknown) => {
    return new DeliveryFailure((error as DeliveryFailure).message, { isOperatorFault: isRealService })
  })
  if (reply instanceof DeliveryFailure) return reply
  if (isAccepted(reply)) return null

  const { status, retryAfter } = reply
  const verdict = VERDICTS[status]
  // The reply's body is left out, since it may quote the endpoint, which is a secret.
  return new DeliveryFailure(`The push service at ${host} answered ${status}.`, {
    verdict,
    waitSeconds: secondsToWait(retryAfter, services.clock()),
    isOperatorFault: isRealService && verdict !== 'gone' && status !== 429,
  })
}
