import { EVENT_TYPES } from '../../../features/notifications/events.js'
import {
  createWebhook,
  deleteWebhook,
  listWebhooks,
  type NewWebhook,
  readWebhook,
  rotateWebhookSecret,
  updateWebhook,
  type Webhook,
} from '../../../features/notifications/webhooks/manage.js'
import type { Builder } from '../builder.js'
import { courierMutation } from '../courier-mutation.js'
import { addDeliveries, WEBHOOK_ID } from './deliveries.js'

const URL = { description: 'A public HTTPS address, or one that the operator allows.' }
const EVENTS = { description: `Any of ${EVENT_TYPES.join(', ')}. Null for all but move.made.` }

export function addWebhooks(builder: Builder): void {
  const moment = { type: 'DateTime', nullable: true } as const
  const Webhook = builder.objectRef<Webhook>('Webhook').implement({
    description: "An endpoint that is told of its owner's games, by the Standard Webhooks specification.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      url: t.exposeString('url', { description: 'Where messages are posted.' }),
      events: t.exposeStringList('events', {
        nullable: true,
        description: 'The types that it is sent; null for all but move.made.',
      }),
      allGames: t.exposeBoolean('allGames', {
        description: "Whether it is an operator's, and hears of every game.",
      }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
      failingSince: t.expose('failingSince', {
        ...moment,
        description: 'The first failure since its last success.',
      }),
      lastFailure: t.exposeString('lastFailure', { nullable: true, description: 'Why it is failing.' }),
      disabledAt: t.expose('disabledAt', { ...moment, description: 'When it was switched off, if it is.' }),
    }),
  })
  addDeliveries(builder, Webhook)

  const NewWebhook = builder.objectRef<NewWebhook>('NewWebhook').implement({
    description: 'A webhook with its secret.',
    fields: (t) => ({
      webhook: t.expose('webhook', { type: Webhook, description: 'The webhook.' }),
      secret: t.exposeString('secret', { description: 'Verifies its messages. Shown only this once.' }),
    }),
  })

  builder.queryFields((t) => ({
    webhooks: t.field({
      type: [Webhook],
      description: 'Your webhooks, oldest first.',
      resolve: async (_, __, context) => listWebhooks(context.courier, await context.caller()),
    }),
    webhook: t.field({
      type: Webhook,
      description: 'One of your webhooks.',
      args: { id: t.arg.id(WEBHOOK_ID) },
      resolve: async (_, { id }, context) =>
        readWebhook(context.courier, await context.caller(), { webhookId: id }),
    }),
  }))

  courierMutation(builder, 'createWebhook', {
    description: 'Asks to be told of your turns and results.',
    type: NewWebhook,
    input: (t) => ({
      url: t.string({ ...URL, required: true }),
      events: t.stringList(EVENTS),
      allGames: t.boolean({ description: "For admins: every game's public events, instead of your own." }),
    }),
    perform: createWebhook,
  })
  courierMutation(builder, 'updateWebhook', {
    description: 'Changes what is named, and keeps the rest.',
    type: Webhook,
    input: (t) => ({
      webhookId: t.id(WEBHOOK_ID),
      url: t.string(URL),
      events: t.stringList(EVENTS),
      enabled: t.boolean({ description: 'Switches it on or off. Nothing is kept for it while it is off.' }),
    }),
    perform: updateWebhook,
  })
  courierMutation(builder, 'rotateWebhookSecret', {
    description: 'Gives a webhook a new secret.',
    type: NewWebhook,
    input: (t) => ({
      webhookId: t.id(WEBHOOK_ID),
      overlapSeconds: t.int({
        description: 'How long the old secret signs as well: a day by default, a week at most.',
      }),
    }),
    perform: rotateWebhookSecret,
  })
  courierMutation(builder, 'deleteWebhook', {
    description: 'Removes a webhook with its log.',
    type: Webhook,
    input: (t) => ({ webhookId: t.id(WEBHOOK_ID) }),
    perform: deleteWebhook,
  })
}
