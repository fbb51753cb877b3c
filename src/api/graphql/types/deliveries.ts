import type { ObjectRef } from '@pothos/core'
import type { Page } from '../../../operations/paging.js'
import {
  type Delivery,
  listDeliveries,
  pingWebhook,
  redeliver,
} from '../../../features/notifications/webhooks/log.js'
import type { Webhook } from '../../../features/notifications/webhooks/manage.js'
import type { Builder, SchemaTypes } from '../builder.js'
import { courierMutation } from '../courier-mutation.js'
import { connectionOf, keyedArguments } from '../paging.js'

export const WEBHOOK_ID = { required: true, description: 'Which webhook.' } as const

export function addDeliveries(builder: Builder, Webhook: ObjectRef<SchemaTypes, Webhook>): void {
  const DeliveryStatus = builder.enumType('DeliveryStatus', {
    description: 'How far a message has got.',
    values: {
      PENDING: { description: 'It will be tried, or tried again.' },
      DELIVERED: { description: 'The endpoint accepted it.' },
      FAILED: { description: 'It was given up.' },
    },
  })

  const moment = { type: 'DateTime', nullable: true } as const
  const Delivery = builder.objectRef<Delivery>('Delivery').implement({
    description: 'One message to one webhook.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Sent as `webhook-id`.' }),
      type: t.exposeString('type', { description: 'Its type of event.' }),
      body: t.exposeString('body', { description: 'Exactly as it is sent.' }),
      status: t.expose('status', { type: DeliveryStatus, description: 'How far it has got.' }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When its event happened.' }),
      attempts: t.exposeInt('attempts', { description: 'How often it has been tried.' }),
      attemptedAt: t.expose('attemptedAt', { ...moment, description: 'When it was last tried.' }),
      nextAttemptAt: t.expose('dueAt', { ...moment, description: 'When it will be tried next.' }),
      lastStatus: t.exposeInt('lastStatus', {
        nullable: true,
        description: 'The HTTP status of the last answer.',
      }),
      lastFailure: t.exposeString('lastFailure', { nullable: true, description: 'Why it last failed.' }),
    }),
  })

  const DeliveryConnection = connectionOf<typeof Delivery, Page<Delivery>>(builder, {
    name: 'Delivery',
    node: Delivery,
    description: "A page of a webhook's log.",
  })

  builder.objectField(Webhook, 'deliveries', (t) =>
    t.field({
      type: DeliveryConnection,
      description: 'Its messages of the last 30 days, newest first.',
      args: keyedArguments(t.arg),
      resolve: async ({ id }, paging, context) =>
        listDeliveries(context.courier, await context.caller(), { ...paging, webhookId: id }),
    }),
  )

  courierMutation(builder, 'pingWebhook', {
    description: 'Sends a webhook a message of type `ping`.',
    type: Delivery,
    input: (t) => ({ webhookId: t.id(WEBHOOK_ID) }),
    perform: pingWebhook,
  })
  courierMutation(builder, 'redeliver', {
    description: 'Sends a message again, with the same id and body.',
    type: Delivery,
    input: (t) => ({ deliveryId: t.id({ required: true, description: 'Which message.' }) }),
    perform: redeliver,
  })
}
