import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { Webhook as Row } from '../../../infra/database/generated/client.js'
import { type Caller, requireScope } from '../../../operations/caller.js'
import { orElse, parseInput } from '../../../operations/input.js'
import type { Courier } from '../courier.js'
import { endpointUrl, vet } from '../endpoint.js'
import { EVENT_TYPES } from '../events.js'
import { HEALTHY } from '../upkeep.js'
import { ownerOf, ownWebhook, reachOf, withToken } from './owner.js'

const WEBHOOKS = { of: 'webhooks', most: 20 }

export type Webhook = Pick<
  Row,
  'id' | 'url' | 'allGames' | 'createdAt' | 'failingSince' | 'lastFailure' | 'disabledAt'
> & {
  /** Null for every type but `move.made`. */
  readonly events: readonly string[] | null
}

export interface NewWebhook {
  readonly webhook: Webhook
  readonly secret: string
}

const eventTypes = z
  .array(z.enum(EVENT_TYPES))
  .min(1)
  .transform((types) => [...new Set(types)])

export const webhookInput = z.object({ webhookId: z.string() })
export const createWebhookInput = z.object({
  url: endpointUrl,
  events: orElse(eventTypes, [] as string[]),
  allGames: orElse(z.boolean(), false),
})
/** Null events ask for the usual ones again. */
export const updateWebhookInput = webhookInput.extend({
  url: endpointUrl.nullish(),
  events: eventTypes.nullish(),
  enabled: z.boolean().nullish(),
})
export const rotateWebhookSecretInput = webhookInput.extend({
  overlapSeconds: orElse(
    z
      .int()
      .min(0)
      .max(7 * DAY),
    DAY,
  ),
})

export async function listWebhooks({ db }: Courier, caller: Caller): Promise<Webhook[]> {
  const where = reachOf(caller, 'read')
  return (await db.prisma.webhook.findMany({ where, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] })).map(
    viewWebhook,
  )
}

export async function readWebhook(courier: Courier, caller: Caller, input: unknown): Promise<Webhook> {
  return viewWebhook(await ownWebhook(courier, caller, 'read', parseInput(webhookInput, input).webhookId))
}

export async function createWebhook(courier: Courier, caller: Caller, input: unknown): Promise<NewWebhook> {
  const { db, clock, quotas, guard } = courier
  const userId = ownerOf(caller, 'change')
  const { url, events, ...request } = parseInput(createWebhookInput, input)
  // The operator's token has no games of its own.
  const allGames = request.allGames || userId === null
  if (allGames) requireScope('ADMIN', caller)
  await quotas.allowAnother(WEBHOOKS, () => db.prisma.webhook.count({ where: { userId } }))
  await vet(guard, url)

  const secret = newSecret()
  const data = { id: randomUUID(), userId, allGames, url: url.href, events, secret, createdAt: clock() }
  const row = await withToken(caller, (tokenId) => db.prisma.webhook.create({ data: { ...data, tokenId } }))
  return { webhook: viewWebhook(row), secret }
}

/** Changes what is named, and keeps the rest. Switching a webhook off gives up what was waiting for it. */
export async function updateWebhook(courier: Courier, caller: Caller, input: unknown): Promise<Webhook> {
  const { db, clock, guard } = courier
  const { webhookId, url, events, enabled } = parseInput(updateWebhookInput, input)
  const { id, disabledAt, url: oldUrl } = await ownWebhook(courier, caller, 'change', webhookId)
  if (url) await vet(guard, url)

  const data = {
    ...(url && { url: url.href, failingSince: null, lastFailure: null }),
    ...(events !== undefined && { events: events ?? [] }),
    ...(enabled === true && HEALTHY),
    ...(enabled === false && { disabledAt: disabledAt ?? clock() }),
  }
  const takenOver = (url && url.href !== oldUrl) || (enabled && disabledAt !== null)
  await withToken(caller, (tokenId) =>
    db.prisma.webhook.updateMany({ where: { id }, data: takenOver ? { ...data, tokenId } : data }),
  )
  if (enabled === false) {
    const waiting = { webhookId: id, dueAt: { not: null } }
    await db.prisma.delivery.updateMany({
      where: waiting,
      data: { dueAt: null, lastFailure: 'The webhook was switched off.' },
    })
  }
  return readWebhook(courier, caller, { webhookId })
}

/** During the overlap each message is signed with both secrets, so the receiver can change over at leisure. */
export async function rotateWebhookSecret(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<NewWebhook> {
  const { webhookId, overlapSeconds } = parseInput(rotateWebhookSecretInput, input)
  const webhook = await ownWebhook(courier, caller, 'change', webhookId)
  const secret = newSecret()
  await courier.db.prisma.webhook.updateMany({
    where: { id: webhook.id },
    data: {
      secret,
      oldSecret: webhook.secret,
      oldSecretUntil: secondsAfter(courier.clock(), overlapSeconds),
    },
  })
  return { webhook: viewWebhook(webhook), secret }
}

export async function deleteWebhook(courier: Courier, caller: Caller, input: unknown): Promise<Webhook> {
  const webhook = await ownWebhook(courier, caller, 'change', parseInput(webhookInput, input).webhookId)
  await courier.db.prisma.webhook.deleteMany({ where: { id: webhook.id } })
  return viewWebhook(webhook)
}

function viewWebhook({
  id,
  url,
  events,
  allGames,
  createdAt,
  failingSince,
  lastFailure,
  disabledAt,
}: Row): Webhook {
  return {
    id,
    url,
    events: events.length > 0 ? events : null,
    allGames,
    createdAt,
    failingSince,
    lastFailure,
    disabledAt,
  }
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`
}
