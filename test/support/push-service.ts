import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import ece from 'http_ece'

const MAX_BODY_BYTES = 4_096

/** What a browser makes when it subscribes. `input` is the part that it hands to Makler. */
export function newSubscription(origin: string) {
  const privateKey = createECDH('prime256v1')
  const p256dh = privateKey.generateKeys().toString('base64url')
  const auth = randomBytes(16).toString('base64url')
  return { privateKey, input: { endpoint: `${origin}/send/${randomUUID()}`, p256dh, auth } }
}

/**
 * A push service and its browsers, on loopback. Like a real one it turns away a message that is too large, has no TTL,
 * or is not signed with the key that was subscribed to. It decrypts the others.
 */
export async function startPushService() {
  const devices = new Map<string, ReturnType<typeof subscribe>>()
  const server = createServer(async (request, response) => {
    const body = await buffer(request)
    const device = devices.get(origin + request.url)
    const [status, headers] = device ? (device.answers.shift() ?? [take(device, request, body)]) : [404]
    if (device) device.posts++
    // Some services quote the URL in their errors.
    response.writeHead(status, headers).end(request.url)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  function subscribe(serverKey: string) {
    const device = {
      ...newSubscription(origin),
      serverKey,
      /** Statuses, with any headers, to answer the next posts with. */
      answers: [] as [number, Record<string, string>?][],
      posts: 0,
      /** Each message's payload, with the headers that it came with. */
      received: [],
    }
    devices.set(device.input.endpoint, device)
    return device
  }

  function take({ serverKey, privateKey, input, received }, { headers }: IncomingMessage, body: Buffer) {
    if (!isSigned(headers.authorization ?? '', serverKey, origin)) return 403
    if (body.length > MAX_BODY_BYTES) return 413
    if (!/^\d+$/.test(String(headers.ttl)) || headers['content-encoding'] !== 'aes128gcm') return 400
    const text = ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: input.auth })
    received.push({ ...JSON.parse(text), headers })
    return 201
  }

  return { origin, subscribe, close: () => void server.close() }
}

/** Checks a VAPID header (RFC 8292) without the library that made it. */
function isSigned(authorization: string, serverKey: string, audience: string) {
  const [, head, claims, signature, k] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(authorization) ?? []
  if (k !== serverKey) return false
  const point = Buffer.from(serverKey, 'base64url')
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'))
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } })
  const { aud, exp, sub } = JSON.parse(Buffer.from(claims, 'base64url').toString())
  const hoursLeft = (exp * 1000 - Date.now()) / 3_600_000
  const signed = Buffer.from(`${head}.${claims}`)
  return (
    verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')) &&
    aud === audience &&
    hoursLeft > 0 &&
    hoursLeft <= 24 &&
    /^(https|mailto):/.test(sub)
  )
}
