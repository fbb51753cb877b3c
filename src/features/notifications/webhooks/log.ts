import { z } from 'zod'
import type { Delivery as Row } from '../../../infra/database/generated/client.js'
import type { Caller } from '../../../operations/caller.js'
import { line, orElse, parseInput } from '../../../operations/input.js'
import { keyedPaging, MAX_KEYED_PAGE, Page } from '../../../operations/paging.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Courier } from '../courier.js'
import { messageId } from '../message-id.js'
import { bareBody } from './body.js'
import { webhookInput } from './manage.js'
import { ownWebhook, reachOf } from './owner.js'

const BY_HAND = { of: 'pings and redeliveries', most: 60, seconds: 60 }

export type DeliveryStatus = 'PENDING' | 'DELIVERED' | 'FAILED'
export type Delivery = Row & { readonly status: DeliveryStatus }

export const listDeliveriesInput = webhookInput.extend({
  first: keyedPaging.first,
  /** The id of the last delivery on the page before. */
  after: orElse(line(100), null),
})
export const redeliverInput = z.object({ deliveryId: line(100) })

/** A webhook's log, newest first. */
export async function listDeliveries(
  courier: Courier,
  caller: Caller,
  input: unknown,
): Promise<Page<Delivery>> {
  const { webhookId, first, after } = parseInput(listDeliveriesInput, input)
  if (first > MAX_KEYED_PAGE)
    throw new Refusal('LIMIT_EXCEEDED', `first: a page holds at most ${MAX_KEYED_PAGE}.`)
  const { id } = await ownWebhook(courier, caller, 'read', webhookId)
  const rows = await courier.db.prisma.delivery.findMany({
    where: { webhookId: id },
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take: first + 1,
    ...(after !== null && { cursor: { id: after }, skip: 1 }),
  })
  const edges = rows.slice(0, first).map((row) => ({ cursor: row.id, node: viewDelivery(row) }))
  const [startCursor, endCursor] = [edges.at(0)?.cursor ?? null, edges.at(-1)?.cursor ?? null]
  return new Page(edges, {
    hasPreviousPage: after !== null,
    hasNextPage: rows.length > first,
    startCursor,
    endCursor,
  })
}

/** Sends a `ping`, whatever the webhook's filter, and even if it is switched off. */
export async function pingWebhook(courier: Courier, caller: Caller, input: unknown): Promise<Delivery> {
  const { id: webhookId } = await ownWebhook(
    courier,
    caller,
    'change',
    parseInput(webhookInput, input).webhookId,
  )
  await courier.quotas.spend(BY_HAND, caller.user?.id)
  const [type, at] = ['ping', courier.clock()]
  const body = bareBody({ type, at, data: { webhookId } })
  const data = { id: messageId(), webhookId, type, body, createdAt: at, dueAt: at }
  return viewDelivery(await courier.db.prisma.delivery.create({ data }))
}

/** Sends a message again, with the id and the body that it had. */
export async function redeliver(
  { db, clock, quotas }: Courier,
  caller: Caller,
  input: unknown,
): Promise<Delivery> {
  const webhook = reachOf(caller, 'change')
  const { deliveryId: id } = parseInput(redeliverInput, input)
  await quotas.spend(BY_HAND, caller.user?.id)
  const [row] = await db.prisma.delivery.updateManyAndReturn({
    where: { id, webhook },
    data: { dueAt: clock(), deliveredAt: null },
  })
  if (!row) throw new Refusal('NOT_FOUND', 'You have no such delivery.')
  return viewDelivery(row)
}

function viewDelivery(row: Row): Delivery {
  if (row.dueAt) return { ...row, status: 'PENDING' }
  return { ...row, status: row.deliveredAt ? 'DELIVERED' : 'FAILED' }
}
