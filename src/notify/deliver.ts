import { Webhook as Signer } from 'standardwebhooks'
import { secondsAfter } from '../common/clock.js'
import type { DueDelivery } from '../store/claims.js'
import type { Courier } from './webhooks.js'

/** The pause after each failure, in seconds. After the last, the delivery is given up. */
const RETRY_PAUSES = [5, 30, 300, 1_800, 7_200, 18_000, 36_000, 50_400]

interface Message {
  readonly id: string
  readonly body: string
  readonly webhook: { readonly url: string; readonly secret: string }
}

/** Makes one attempt at a delivery, unless that attempt has been made, and records how it went. */
export async function deliver(courier: Courier, { id, attempts }: DueDelivery): Promise<void> {
  const { delivery } = courier.db.prisma
  const message = await delivery.findUnique({ where: { id, attempts }, include: { webhook: true } })
  if (!message) return

  const outcome = await send(courier, message).then(
    () => ({ dueAt: null, deliveredAt: courier.clock() }),
    (error: unknown) => {
      const pause = RETRY_PAUSES[attempts]
      return {
        dueAt: pause === undefined ? null : secondsAfter(courier.clock(), pause),
        lastFailure: String(error),
      }
    },
  )
  await delivery.updateMany({ where: { id, attempts }, data: { ...outcome, attempts: attempts + 1 } })
}

async function send({ guard, transport, clock }: Courier, { id, body, webhook }: Message): Promise<void> {
  const url = new URL(webhook.url)
  const addresses = await guard.approve(url)
  const now = clock()
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Makler',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Signer(webhook.secret).sign(id, now, body),
  }
  const status = await transport({ url, addresses, headers, body })
  if (status < 200 || status > 299) throw new Error(`The endpoint answered ${status}`)
}
