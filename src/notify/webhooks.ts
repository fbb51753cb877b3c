import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Caller, signedIn } from '../common/caller.js'
import type { Clock } from '../common/clock.js'
import { line, orElse, parseInput } from '../common/input.js'
import type { Quotas } from '../common/quotas.js'
import { Refusal } from '../common/refusal.js'
import { NOTICE_TYPES } from '../games/notices.js'
import type { Database } from '../store/database.js'
import type { AddressGuard } from './guard.js'
import type { Transport } from './transport.js'

/** What registering and sending webhooks needs. */
export interface Courier {
  readonly db: Database
  readonly clock: Clock
  readonly quotas: Quotas
  readonly guard: AddressGuard
  readonly transport: Transport
}

export interface Webhook {
  readonly id: string
  readonly url: string
  /** Empty for every type of event. */
  readonly events: readonly string[]
}

export interface NewWebhook {
  readonly webhook: Webhook
  readonly secret: string
}

const WEBHOOKS = { of: 'webhooks', most: 20 }

const endpoint = line(2000)
  .pipe(z.url({ protocol: /^https?$/, error: 'must be an HTTPS URL' }))
  .transform((text) => new URL(text))
  .refine((url) => url.username === '' && url.password === '', 'must not hold a user name or password')

const subscription = z.object({ url: endpoint, events: orElse(z.array(z.enum(NOTICE_TYPES)).min(1), []) })

export async function createWebhook(courier: Courier, caller: Caller, input: unknown): Promise<NewWebhook> {
  const userId = signedIn(caller).id
  const { url, events } = parseInput(subscription, input)
  await courier.quotas.allowAnother(WEBHOOKS, () => courier.db.prisma.webhook.count({ where: { userId } }))
  await vet(courier.guard, url)

  const webhook = { id: randomUUID(), url: url.href, events: [...new Set(events)] }
  const secret = `whsec_${randomBytes(32).toString('base64')}`
  await courier.db.prisma.webhook.create({ data: { ...webhook, userId, secret, createdAt: courier.clock() } })
  return { webhook, secret }
}

/** An early word to the user; what protects is the check before each delivery. So a name may go live later. */
async function vet(guard: AddressGuard, url: URL): Promise<void> {
  try {
    await guard.approve(url)
  } catch (error) {
    if (error instanceof Refusal) throw error
    if (url.protocol !== 'https:') throw new Refusal('INVALID_INPUT', 'url: its host could not be found.')
  }
}
