import { Webhook as Signer } from 'standardwebhooks'
import { DAY, latest, secondsBetween } from '../../../infra/clock.js'
import { type DueDelivery, type Endpoint, readDueDeliveries, recordAttempt } from './store.js'
import type { Courier } from '../courier.js'
import { isAccepted, postJson } from '../endpoint.js'
import { Failure, secondsToWait } from '../failure.js'
import { reportFailure } from '../report.js'

const MAX_IN_A_TURN = 200
const AT_ONCE = 10
/** No further wave begins after this, so that the last one ends within the turn, and within a server's time to stop. */
export const TURN_MS = 3_000
const DAYS_OF_FAILURE = 3

/** Sends what is due to one webhook, oldest first, until something fails. Tells when it may be sent more. */
export async function deliver(courier: Courier, webhookId: string): Promise<Date> {
  const { db, clock } = courier
  const stopAt = performance.now() + TURN_MS
  const webhook = await readDueDeliveries(db.sql, webhookId, clock(), MAX_IN_A_TURN)
  if (!webhook) return clock()

  const { due } = webhook
  let { failingSince } = webhook
  while (due.length > 0 && performance.now() < stopAt) {
    const outcomes = await Promise.all(due.splice(0, AT_ONCE).map((each) => attempt(courier, webhook, each)))
    if (failingSince && outcomes.includes(null)) {
      failingSince = null
      await db.prisma.webhook.updateMany({
        where: { id: webhookId },
        data: { failingSince, lastFailure: null },
      })
    }
    const failures = outcomes.filter((failure) => failure !== null)
    const worst = failures.find(({ particulars }) => particulars.verdict) ?? failures[0]
    if (!worst) continue
    await noteFailure(courier, webhook, failingSince ?? clock(), worst)
    return latest(clock(), ...failures.map((failure) => failure.freeAt(clock())))
  }
  return clock()
}

async function attempt(courier: Courier, webhook: Endpoint, delivery: DueDelivery): Promise<Failure | null> {
  const { db, clock } = courier
  try {
    const lastStatus = await send(courier, webhook, delivery)
    await recordAttempt(db.sql, delivery, {
      attemptedAt: clock(),
      lastStatus,
      dueAt: null,
      deliveredAt: clock(),
    })
    return null
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    const retryAt = error.retryAt(clock(), delivery.attempts)
    reportFailure(courier, error, {
      channel: 'WEBHOOK',
      endpointId: webhook.id,
      attempt: delivery.attempts + 1,
      retryAt,
    })
    await recordAttempt(db.sql, delivery, {
      attemptedAt: clock(),
      lastStatus: error.particulars.status ?? null,
      dueAt: retryAt,
      lastFailure: error.message,
    })
    return error
  }
}

async function send(courier: Courier, webhook: Endpoint, { id, body }: DueDelivery): Promise<number> {
  const { url, secret, oldSecret, oldSecretUntil } = webhook
  const now = courier.clock()
  const secrets = oldSecret && oldSecretUntil && oldSecretUntil > now ? [secret, oldSecret] : [secret]
  const reply = await postJson(courier, url, body, {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((each) => new Signer(each).sign(id, now, body)).join(' '),
  })
  const { status, retryAfter } = reply
  if (isAccepted(reply)) return status
  throw new Failure(`The endpoint answered ${status}.`, {
    status,
    verdict: status === 410 ? 'gone' : undefined,
    waitSeconds: secondsToWait(retryAfter, courier.clock()),
  })
}

/** An endpoint that is gone, or has failed for days, is switched off, and its owner is told once. */
async function noteFailure(
  { db, clock }: Courier,
  webhook: Endpoint,
  failingSince: Date,
  failure: Failure,
): Promise<void> {
  const { id, userId, url } = webhook
  const [now, reason] = [clock(), failure.message]
  await db.prisma.webhook.updateMany({ where: { id }, data: { failingSince, lastFailure: reason } })
  if (!failure.particulars.verdict && secondsBetween(failingSince, now) < DAYS_OF_FAILURE * DAY) return

  await db.prisma.$transaction(async (tx) => {
    const { count } = await tx.webhook.updateMany({
      where: { id, disabledAt: null },
      data: { disabledAt: now },
    })
    const waiting = { webhookId: id, dueAt: { not: null } }
    await tx.delivery.updateMany({ where: waiting, data: { dueAt: null, lastFailure: reason } })
    if (count === 0 || userId === null) return
    const data = { webhookId: id, destination: new URL(url).host, reason }
    await tx.notice.create({ data: { type: 'webhook.disabled', userId, data, at: now, dueAt: now } })
  })
}
