import type { Delivery } from '../../../infra/database/generated/client.js'
import { defineRate } from '../../../infra/limits/quotas.js'
import {
  dateTime,
  enumOf,
  id,
  inGraphql,
  object,
  type Shown,
  text,
  whole,
} from '../../../operations/fields.js'
import { line, orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { keyedPage, keyedPaging, Page, pageOf } from '../../../operations/paging.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { messageId } from '../message-id.js'
import { webhookBody } from './body.js'
import { webhook, webhookId } from './manage.js'
import { ownedBy, requireWebhook } from './owner.js'

const MANUAL_SENDS = defineRate('TOO_MANY_PINGS', {
  max: 60,
  seconds: 60,
  of: { en: 'pings and redeliveries', ru: 'проверок и повторных отправок' },
})

const noSuchDelivery = defineRefusal('NOT_FOUND', 'NO_SUCH_DELIVERY', {
  en: 'You have no such delivery.',
  ru: 'У ваших вебхуков нет такого сообщения.',
})

const deliveryShape = object('Delivery', 'One message to one webhook.', {
  id: id('Sent as `webhook-id`.'),
  type: text('Its type of event.'),
  body: text('Exactly as it is sent.'),
  status: enumOf('DeliveryStatus', 'How far a message has got.', {
    PENDING: 'It will be tried, or tried again.',
    DELIVERED: 'The endpoint accepted it.',
    FAILED: 'It was given up.',
  }),
  createdAt: dateTime('When its event happened.'),
  attempts: whole('How often it has been tried.'),
  attemptedAt: dateTime('When it was last tried.').nullable(),
  nextAttemptAt: dateTime('When it will be tried next.').nullable(),
  lastStatus: whole('The HTTP status of the last answer.').nullable(),
  lastFailure: text('Why it last failed.').nullable(),
})

export const deliveries = defineOperation({
  description: "Lists a webhook's messages of the last 30 days, newest first.",
  scope: 'READ_OR_OPERATOR',
  notForApps: true,
  route: 'GET /webhooks/{id}/deliveries',
  parent: webhook,
  input: { ...keyedPaging, after: orElse(line(100), null).describe('Only those after this cursor.') },
  output: pageOf('Delivery', "A page of a webhook's log.", deliveryShape),
  async run({ db }, { first, after }, { id }) {
    const { nodes, pageInfo } = await keyedPage({ first, after: null }, async (take) => {
      const rows = await db.prisma.delivery.findMany({
        where: { webhookId: id },
        orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
        take,
        ...(after !== null && { cursor: { id: after }, skip: 1 }),
      })
      return rows.map((row) => ({ ...viewDelivery(row), key: 0 }))
    })
    // The cursor of a delivery is its id.
    const [startCursor, endCursor] = [nodes.at(0)?.id ?? null, nodes.at(-1)?.id ?? null]
    const edges = nodes.map((node) => ({ cursor: node.id, node }))
    return new Page(edges, { ...pageInfo, hasPreviousPage: after !== null, startCursor, endCursor })
  },
})

export const pingWebhook = defineOperation({
  description:
    'Sends a webhook a message of type `ping`, whatever its filter, and even if it is switched off.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'POST /webhooks/{webhookId}/ping',
  input: { webhookId },
  output: deliveryShape,
  async run(call, input) {
    const { id: webhookId } = await requireWebhook(call, input.webhookId)
    await call.quotas.spend(MANUAL_SENDS, call.user?.id)
    const [type, at] = ['ping', call.clock()]
    const body = webhookBody(type, at, { webhookId })
    const data = { id: messageId(), webhookId, type, body, createdAt: at, dueAt: at }
    return viewDelivery(await call.db.prisma.delivery.create({ data }))
  },
})

export const redeliver = defineOperation({
  description: 'Sends a message again, with the same id and body.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'POST /deliveries/{deliveryId}/redeliver',
  input: { deliveryId: inGraphql(line(100).describe('Which message.'), id('Which message.')) },
  output: deliveryShape,
  async run({ db, clock, quotas, caller, user }, { deliveryId }) {
    await quotas.spend(MANUAL_SENDS, user?.id)
    const [row] = await db.prisma.delivery.updateManyAndReturn({
      where: { id: deliveryId, webhook: ownedBy(caller) },
      data: { dueAt: clock(), deliveredAt: null },
    })
    if (!row) throw noSuchDelivery()
    return viewDelivery(row)
  },
})

function viewDelivery(row: Delivery): Shown<typeof deliveryShape> {
  const outcome = row.deliveredAt ? 'DELIVERED' : 'FAILED'
  return { ...row, nextAttemptAt: row.dueAt, status: row.dueAt ? 'PENDING' : outcome }
}
