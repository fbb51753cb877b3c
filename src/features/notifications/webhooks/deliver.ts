import { Webhook as Signer } from 'standardwebhooks'
import { DAY, latest, secondsBetween } from '../../../infra/clock.js'
import type { Services } from '../../../operations/services.js'
import { disable } from '../disable.js'
import { isAccepted, postJson } from '../endpoint.js'
import { DeliveryFailure, secondsToWait } from '../failure.js'
import { webhookDisabled } from '../notices.js'
import { reportFailure } from '../report-failure.js'
import { type DueDelivery, type Endpoint, readDueDeliveries, recordAttempt } from './store.js'

const MAX_PER_LEASE = 200
const MAX_PARALLEL = 10
/** No further batch begins after this, so that the last one ends within the lease and the server's shutdown limit. */
export const MAX_SENDING_MS = 3_000
const MAX_DAYS_FAILING = 3

/** Sends what is due to one webhook, oldest first, until something fails. Tells when it may be sent more. */
export async function deliver(services: Services, webhookId: string): Promise<Date> {
  const { db, clock } = services
  const stopAt = performance.now() + MAX_SENDING_MS
  const webhook = await readDueDeliveries(db.sql, webhookId, clock(), MAX_PER_LEASE)
  if (!webhook) return clock()

  const { due } = webhook
  let { failingSince } = webhook
  while (due.length > 0 && performance.now() < stopAt) {
    const outcomes = await Promise.all(
      due.splice(0, MAX_PARALLEL).map((each) => attempt(services, webhook, each)),
    )
    if (failingSince && outcomes.includes(null)) {
      failingSince = null
      await db.prisma.webhook.updateMany({
        where: { id: webhookId },
        data: { failingSince, lastFailure: null },
      })
    }
    const failures = outcomes.filter((failure) => failure !== null)
    const worst = failures.find(({ info }) => info.verdict) ?? failures[0]
    if (!worst) continue
    await recordFailure(services, webhook, failingSince ?? clock(), worst)
    return latest(clock(), ...failures.map((failure) => failure.freeAt(clock())))
  }
  return clock()
}

async function attempt(
  services: Services,
  webhook: Endpoint,
  delivery: DueDelivery,
): Promise<DeliveryFailure | null> {
  const { db, clock } = services
  try {
    const lastStatus = await send(services, webhook, delivery)
    await recordAttempt(db.sql, delivery, {
      attemptedAt: clock(),
      lastStatus,
      dueAt: null,
      deliveredAt: clock(),
    })
    return null
  } catch (error) {
    if (!(error instanceof DeliveryFailure)) throw error
    const retryAt = error.retryAt(clock(), delivery.attempts)
    reportFailure(services, error, {
      channel: 'WEBHOOK',
      endpointId: webhook.id,
      attempt: delivery.attempts + 1,
      retryAt,
    })
    await recordAttempt(db.sql, delivery, {
      attemptedAt: clock(),
      lastStatus: error.info.status ?? null,
      dueAt: retryAt,
      lastFailure: error.message,
    })
    return error
  }
}

async function send(services: Services, webhook: Endpoint, { id, body }: DueDelivery): Promise<number> {
  const { url, secret, oldSecret, oldSecretUntil } = webhook
  const now = services.clock()
  const secrets = oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret]
  const reply = await postJson(services, url, body, {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((each) => new Signer(each).sign(id, now, body)).join(' '),
  })
  const { status, retryAfter } = reply
  if (isAccepted(reply)) return status
  throw new DeliveryFailure(`The endpoint answered ${status}.`, {
    status,
    verdict: status === 410 ? 'gone' : undefined,
    waitSeconds: secondsToWait(retryAfter, services.clock()),
  })
}

/** An endpoint that is gone, or has failed for days, is switched off, and its owner is told once. */
async function recordFailure(
  { db, clock }: Services,
  webhook: Endpoint,
  failingSince: Date,
  failure: DeliveryFailure,
): Promise<void> {
  const { id, userId, url } = webhook
  const [now, reason] = [clock(), failure.message]
  await db.prisma.webhook.updateMany({ where: { id }, data: { failingSince, lastFailure: reason } })
  if (!failure.info.verdict && secondsBetween(failingSince, now) < MAX_DAYS_FAILING * DAY) return

  const notice = webhookDisabled(userId, { webhookId: id, destination: new URL(url).host, reason }, now)
  await disable(db.sql, 'webhooks', id, reason, notice)
}
